// Retrograde analysis of small endings. `python -m tools.tablebases.make` compiles and runs it.
//
//     solve FOLDER loses|draws MATERIAL...
//
// The second argument is what perpetual check does.
// A material is a hexadecimal digit for each piece code. Its table is written to FOLDER/MATERIAL,
// a byte for each position in the order of `Numbering`, and a line of counts is printed.
#include <algorithm>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <map>
#include <memory>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>

#include "board.h"

// Any other entry is one more than the plies to mate. Whatever is never settled is a draw.
constexpr int DRAW = 0, IMPOSSIBLE = 255;
bool mover_wins(int entry) { return entry != DRAW && entry % 2 == 0; }

bool perpetual_check_loses = true;

class Table;
const Table& table_of(const Material& material);

class Table : public Numbering {
  public:
    std::vector<uint8_t> entries;
    int won_by_perpetual_check = 0;

    explicit Table(const Material& material)
        : Numbering(material), entries(positions()), ways_out(positions()), longest(positions()) {
        solve_smaller_tables();
        mark_impossible();
        count_moves();
        spread(false);
        auto draws = std::ranges::count(entries, DRAW);
        while (perpetual_check_loses && condemn_perpetual_checks()) spread(true);
        won_by_perpetual_check = draws - std::ranges::count(entries, DRAW);
    }

    // An upper bound on the draws that need a perpetual chase. Any check, and any attack by a
    // piece that can chase, is taken for one: old or new, on a protected piece or not.
    int possible_chases() const {
        auto may_chase = [](const Board& after, int mover) {
            bool attacks = after.in_check(!mover);
            after.captures(mover, [&](int piece, int) {
                int kind = kind_of(after.codes[piece]);
                attacks |= kind != GENERAL && kind != SOLDIER;
            });
            return attacks;
        };
        return trapped(may_chase, true).size();
    }

  private:
    std::array<const Table*, MOST_PIECES> without{};  // by the piece that is taken
    std::vector<uint8_t> ways_out;                    // moves not yet known to lose
    std::vector<uint8_t> longest;                     // the highest entry among those that lose
    std::map<int, std::vector<int>> due;              // positions to be settled, by their entry

    void solve_smaller_tables() {
        for (size_t victim = 0; victim < codes.size(); victim++) {
            if (kind_of(codes[victim]) == GENERAL) continue;
            Material rest = codes;
            rest.erase(rest.begin() + victim);
            without[victim] = &table_of(rest);
        }
    }

    void mark_impossible() {
        for (int placement = 0; placement < placements; placement++) {
            Board here = board(placement);
            for (int mover : {RED, BLACK})
                if (here.overlaps || here.in_check(!mover))
                    entries[mover * placements + placement] = IMPOSSIBLE;
        }
    }

    // Visit the position after, or before, each legal move that takes nothing.
    template <class Visit>
    void neighbours(int position, bool backwards, Visit visit) const {
        Board here = board(position);
        here.quiet_moves(turn(position) ^ backwards, backwards, [&](int piece, int point) {
            int other = moved(position, here, piece, point);
            if (entries[other] != IMPOSSIBLE) visit(other);
        });
    }
    void successors(int position, auto visit) const { neighbours(position, false, visit); }
    void predecessors(int position, auto visit) const { neighbours(position, true, visit); }

    // Visit the entry, in a smaller table, after each legal capture.
    void capture_entries(int position, auto visit) const {
        Board here = board(position);
        here.captures(turn(position), [&](int piece, int victim) {
            auto points = here.points;
            points[piece] = points[victim];
            std::shift_left(points.begin() + victim, points.end(), 1);
            const Table& smaller = *without[victim];
            int entry = smaller.entries[smaller.number(points, !turn(position))];
            if (entry != IMPOSSIBLE) visit(entry);
        });
    }

    // Finds mates and stalemates, which both lose, and what captures decide.
    void count_moves() {
        for (int position = 0; position < positions(); position++) {
            if (entries[position] == IMPOSSIBLE) continue;
            ways_out[position] = 1;
            successors(position, [&](int) { ways_out[position]++; });
            capture_entries(position, [&](int entry) {
                ways_out[position]++;
                if (mover_wins(entry)) close_way(position, entry);
                else if (entry != DRAW) due[entry + 1].push_back(position);
            });
            close_way(position, 0);  // the 1 above, held until all the moves were counted
        }
    }

    void close_way(int position, int entry) {
        longest[position] = std::max<int>(longest[position], entry);
        if (--ways_out[position] == 0) due[longest[position] + 1].push_back(position);
    }

    // The least entry that a loss can have without offering a short cut to a win that is settled.
    int least_loss(int position) const {
        int least = 1;
        predecessors(position, [&](int before) { least = std::max(least, entries[before] - 1); });
        return least;
    }

    // Settles positions backwards from those that are due, nearest to mate first.
    void spread(bool keep_settled_wins_shortest) {
        while (!due.empty()) {
            auto batch = due.extract(due.begin());
            int entry = batch.key();
            for (int position : batch.mapped()) {
                if (entries[position] != DRAW) continue;
                if (entry >= IMPOSSIBLE) throw std::overflow_error("a win is too long for a byte");
                if (keep_settled_wins_shortest && !mover_wins(entry))
                    if (int least = least_loss(position); least > entry) {
                        due[least].push_back(position);
                        continue;
                    }
                entries[position] = entry;
                predecessors(position, [&](int before) {
                    if (entries[before] != DRAW) return;
                    if (mover_wins(entry)) close_way(before, entry);
                    else due[entry + 1].push_back(before);
                });
            }
        }
    }

    bool in_check(int position) const { return board(position).in_check(turn(position)); }

    // The largest set of draws in which every move that does not lose `offends`, and has an
    // answer that leads back into the set.
    std::set<int> trapped(bool offends(const Board&, int mover), bool answer_may_check) const {
        std::set<int> trap;
        for (int position = 0; position < positions(); position++) {
            if (entries[position] != DRAW) continue;
            bool free = false;
            successors(position, [&](int next) {
                free = free || (entries[next] == DRAW && !offends(board(next), turn(position)));
            });
            if (!free) capture_entries(position, [&](int entry) { free |= entry == DRAW; });
            if (!free && (answer_may_check || !in_check(position))) trap.insert(position);
        }
        auto escapes = [&](int position) {
            bool free = false;
            successors(position, [&](int next) {
                if (entries[next] != DRAW) return;
                bool answered = false;
                successors(next, [&](int back) { answered |= trap.contains(back); });
                free |= !answered;
            });
            return free;
        };
        while (std::erase_if(trap, escapes)) {}
        return trap;
    }

    // A side that only holds by checking for ever is lost. Those checks add nothing to its
    // distance, which is that of the longest defence that it can reach and then stop checking.
    bool condemn_perpetual_checks() {
        std::map<int, int> losses;
        auto checks = [](const Board& after, int mover) { return after.in_check(!mover); };
        for (int position : trapped(checks, false))  // checks by both sides would be a draw
            losses[position] = std::max(longest[position] + 1, least_loss(position));
        for (bool rising = true; std::exchange(rising, false);)
            for (auto& loss : losses)
                successors(loss.first, [&](int next) {
                    if (entries[next] != DRAW) return;
                    int best_answer = IMPOSSIBLE;
                    successors(next, [&](int back) {
                        if (!losses.contains(back)) return;
                        best_answer = std::min(best_answer, losses[back]);
                    });
                    if (best_answer > loss.second) loss.second = best_answer, rising = true;
                });
        for (auto [position, entry] : losses) due[entry].push_back(position);
        return !losses.empty();
    }
};

const Table& table_of(const Material& material) {
    static std::map<Material, std::unique_ptr<Table>> solved;
    auto& table = solved[material];
    if (!table) table = std::make_unique<Table>(material);
    return *table;
}

int main(int count, char** arguments) {
    if (count < 3) return 2;
    perpetual_check_loses = std::string(arguments[2]) == "loses";
    for (int n = 3; n < count; n++) {
        std::string name = arguments[n];
        Material material;
        for (char digit : name) material.push_back(std::stoi(std::string(1, digit), nullptr, 16));
        const Table& table = table_of(material);
        std::ofstream file(std::string(arguments[1]) + "/" + name, std::ios::binary);
        file.write(reinterpret_cast<const char*>(table.entries.data()), table.entries.size());
        file.close();
        if (!file) return 1;
        std::cout << table.won_by_perpetual_check << " " << table.possible_chases() << std::endl;
    }
}
