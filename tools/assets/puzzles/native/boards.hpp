// What both programs ask of a board. As text it is the side to move, then the piece on each point.
#pragma once
#include <iostream>

#include "../../../learning/native/board.hpp"

inline bool read_board(Board& board) {
    int side, piece;
    if (!(std::cin >> side)) return false;
    board = Board();
    for (int point = 0; point < POINTS && std::cin >> piece; point++)
        if (piece) board.put(piece, point);
    if (side) board.pass();
    board.checked = board.exposed(board.side);
    return true;
}

inline void write_board(const Board& board, const std::vector<int>& moves) {
    std::cout << int(board.side);
    for (int point = 0; point < POINTS; point++) std::cout << ' ' << int(board.squares[point]);
    for (int move : moves) std::cout << ' ' << move;
    std::cout << '\n';
}

// Legal or not, the captures first.
inline Moves all_moves(const Board& board) {
    Moves moves;
    board.add_captures(moves), board.add_quiet_moves(moves);
    return moves;
}

inline Board after(Board board, int move) { return board.play(move), board; }
inline Board passed(Board board) { return board.pass(), board; }
inline bool is_fighter(int piece) { return PHASE[piece & 7]; }  // a chariot, a horse or a cannon

// A quick test that every check passes. `levers` is the board's.
inline bool may_check(const Board& board, Set levers, int move) {
    return board.aims(move) || levers & (only(origin_of(move)) | only(target_of(move)));
}

inline std::mt19937 chance;

// One piece of `side` makes a move or two that take nothing, so the position stays a possible one.
inline Board nudged(Board board, int side) {
    int piece_at = NOWHERE;
    for (int steps = 1 + chance() % 2; steps; steps--) {
        Board turn = board.side == side ? board : passed(board);
        Moves quiet, choice;
        turn.add_quiet_moves(quiet);
        if (!quiet.count) break;
        while (piece_at == NOWHERE)
            if (int point = chance() % POINTS; board.squares[point] && (board.squares[point] & BLACK) == side) piece_at = point;
        for (int move : quiet)
            if (origin_of(move) == piece_at) choice.add(move);
        if (!choice.count) break;
        int target = target_of(choice.list[chance() % choice.count]), piece = board.squares[piece_at];
        board.lift(piece_at), board.put(piece, piece_at = target);
    }
    return board;
}
