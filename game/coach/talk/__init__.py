"""What an opponent says and how it looks, as the game goes."""

from game.coach.talk.events import resting_mood
from game.coach.talk.talker import Remark, Talker, line_id

__all__ = ["Remark", "Talker", "line_id", "resting_mood"]
