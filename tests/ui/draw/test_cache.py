"""The cache of pictures, and its limit in bytes."""

from pygame import Surface

from game.ui.draw.cache import PictureCache

BYTES = 400  # of each picture here


def cache_with(keys):
    cache = PictureCache()
    for key in keys:
        cache.put(key, Surface((10, 10), depth=32))
    cache.end_frame(0)
    return cache


def kept(cache, keys):
    return "".join(key for key in keys if cache.get(key))


def test_all_that_a_frame_uses_is_kept_whatever_the_limit():
    assert kept(cache_with("abcd"), "abcd") == "abcd"


def test_of_the_rest_the_longest_unused_go_until_the_limit_is_met():
    cache = cache_with("abcd")
    cache.get("a")
    cache.end_frame(4 * BYTES)
    cache.put("e", Surface((100, 100)))
    cache.end_frame(2 * BYTES)
    assert kept(cache, "abcde") == "ade"


def test_a_picture_made_from_other_inputs_is_replaced():
    cache, old, new = PictureCache(), Surface((1, 1)), Surface((1, 1))
    cache.put("graph", old, inputs=1)
    assert (cache.get("graph", 1), cache.get("graph", 2)) == (old, None)
    cache.put("graph", new, inputs=2)
    assert (cache.get("graph", 1), cache.get("graph", 2)) == (None, new)
