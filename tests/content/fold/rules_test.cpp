// Fold's rules, on boards worked out by hand and against the plain game.
#include "content/fold/rules.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "content/fold/legal_folds.hpp"
#include "content/fold/solver.hpp"
#include "tests/content/fold/plain_fold.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/editing.hpp"
#include "tests/support/typed_level.hpp"

namespace perennial::folding {
namespace {

using plain_fold::Rows;

Board board_of(const Rows& rows) {
    return read_json(parse_json(Json{{"rows", rows}}.dump()));
}

Rows rows_in(const Board& board) {
    Json json;
    write_json(board, json);
    return json["rows"].get<Rows>();
}

Fold fold_on(const Board& board, const plain_fold::Move& move) {
    return {{board.extent().first + Cell{move.x, move.y}, {move.w, move.h}},
            move.crease == 'V' ? Crease::upright : Crease::level};
}

Rows rows_after(const Rows& rows, const plain_fold::Move& move) {
    const Level level{board_of(rows)};
    State state = Rules::start(level, 0);
    REQUIRE(Rules::step(level, state, fold_on(level.board, move), {}));
    return rows_in({level.board.size, state.tiles});
}

std::string complaint_about_rows(const Rows& rows) {
    try {
        board_of(rows);
    } catch (const BadInput& error) {
        return error.what();
    }
    return "";
}

Board random_board(Rng& rng, int most_half_side) {
    const int width = 2 * rng.between(1, most_half_side);
    const int height = 2 * rng.between(1, most_half_side);
    Board board{{width, height}};
    const std::array odds{rng.below(2), 8, rng.between(1, 8)};
    for (const Cell cell : cells_of(board.extent().mask()))
        board.tiles.put(cell, static_cast<Tile>(rng.weighted(odds)));
    board.tiles.put(board.extent().first, Tile::pale);
    return board;
}

}  // namespace

TEST_CASE("the crease decides whether rows or columns close first", "[fold]") {
    const Rows rows{"o##o", "o#o#", "o#o#", "#ooo"};
    CHECK(rows_after(rows, {0, 1, 3, 2, 'V'}) == Rows{"..#.", "o##o", "#o#o", "..o."});
    CHECK(rows_after(rows, {0, 1, 3, 2, 'H'}) == Rows{"..o.", "o###", "#oo#", "..o."});
}

TEST_CASE("a patch is refused if it is thin, has a gap, is of one colour or does not mirror",
          "[fold]") {
    const Board board = board_of({"oo#o", "oo#.", "##o#", "o#o#"});
    const auto fault = [&](const plain_fold::Move& move) {
        return fault_in(board.tiles, fold_on(board, move));
    };
    CHECK(fault({1, 0, 3, 1, 'V'}) == Fault::too_small);
    CHECK(fault({2, 0, 2, 2, 'H'}) == Fault::has_gap);
    CHECK(fault({0, 0, 2, 2, 'V'}) == Fault::one_color);
    CHECK(fault({1, 0, 2, 2, 'V'}) == Fault::not_mirrored);
    CHECK(fault({1, 0, 2, 2, 'H'}) == Fault::none);
    CHECK(spoilers_of(board.tiles, fold_on(board, {0, 2, 2, 2, 'V'})) ==
          fold_on(board, {0, 3, 2, 1}).patch.mask());
}

TEST_CASE("Fold is won on an empty board, and lost with a pale tile and no fold", "[fold]") {
    const Level level{board_of({"oo", "##"}), 1};
    State state = Rules::start(level, 0);
    CHECK(state.tiles.dark_percent() == 50);
    REQUIRE(Rules::step(level, state, fold_on(level.board, {0, 0, 2, 2, 'V'}), {}));
    CHECK(state.tiles.dark_percent() == 100);
    CHECK(Rules::status(level, state).stars_won() == 3);
    CHECK(Rules::status(level, {state.tiles, 2}).stars_won() == 2);
    CHECK(Rules::status(level, {board_of({"o#", "#o"}).tiles}).outcome == Outcome::lost);
}

TEST_CASE("boards of every size have the plain game's folds and results", "[fold]") {
    Rng rng(1);
    for (int trial = 0; trial < 300; ++trial) {
        const Board board = random_board(rng, 4);
        const Rows rows = rows_in(board);
        CAPTURE(rows);
        const std::vector<plain_fold::Move> moves = plain_fold::moves_in(rows);
        const std::vector<Fold> folds = legal_folds(board.tiles);
        REQUIRE(folds.size() == moves.size());
        for (const plain_fold::Move& move : moves) {
            const Fold fold = fold_on(board, move);
            REQUIRE(std::ranges::count(folds, fold) == 1);
            REQUIRE(Rules::action_from(Rules::action_number(fold)) == fold);
            REQUIRE(rows_after(rows, move) == plain_fold::played(rows, move));
        }
        CHECK(greedy_wins(board.tiles) == plain_fold::greedy_wins(rows));
    }
}

TEST_CASE("a Fold position is called dead exactly when brute force finds no win", "[fold]") {
    Rng rng(2);
    int dead = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const Board board = random_board(rng, 2);
        const bool is_dead = plain_fold::BruteForce().wins_within(rows_in(board), 4).wins == 0;
        CHECK(Solver({}).find_win(board.tiles).verdict ==
              (is_dead ? Verdict::impossible : Verdict::solved));
        dead += is_dead ? 1 : 0;
    }
    CHECK((dead > 30 && dead < 270));
}

TEST_CASE("a typed Fold board is graded, or said to be unsolvable", "[fold]") {
    // Five patches fold along H, and the whole board along V too. Only its two folds win at once.
    const auto level = make_level(typed_level("fold", R"("rows": ["o##o", "o##o"])"));
    CHECK(level->metric("par") == 1);
    CHECK(level->metric("solutions") == 2);
    CHECK(level->metric("one_in") == 3);
    const auto stuck = make_level(typed_level("fold", R"("rows": ["o#", "#o"])"));
    CHECK(stuck->grade().remark.starts_with("unsolvable"));
}

TEST_CASE("a search that runs out gives a win with no par, and never calls a board dead",
          "[fold]") {
    const Board board = board_of({"o##o#o", "#oo###", "o#o#oo", "oo##o#", "#o#oo#", "#o#o#o"});
    REQUIRE(Solver({}).find_par(board.tiles).par > 2);
    CHECK(Solver({1}).find_par(board.tiles).verdict == Verdict::out_of_budget);
    Solver quick({});
    quick.find_win(board.tiles);
    const Analysis partial = Solver({quick.positions() + 1}).find_par(board.tiles);
    CHECK(partial.verdict == Verdict::solved);
    CHECK(partial.par == 0);
}

TEST_CASE("a faulty Fold board is refused with its cause", "[fold]") {
    CHECK(complaint_about_rows({}).ends_with("0 rows, but must have 2, 4, 6 or 8"));
    CHECK(complaint_about_rows({"o#o", "o#o"}).ends_with("3 cells, but must have 2, 4, 6 or 8"));
    CHECK(complaint_about_rows({"o#", "o#o#"}).ends_with("but the first row has 2"));
    CHECK(complaint_about_rows({"##", "#."}).ends_with("has no pale tile"));
    CHECK(complaint_about_rows({"o#", "ox"}).find("may hold only") != std::string::npos);
}

TEST_CASE("Fold's editor mirrors a patch, and fits the board to its tiles", "[fold]") {
    const auto edited = [](const Level& level, std::string_view name, Spot at, Spot to = {}) {
        return edited_with<Rules>(level, name, at, to);
    };
    const Level level{board_of({"o#", "##"})};
    CHECK(rows_in(edited(level, "Across", {3, 3}, {4, 4}).board) == Rows{"oo", "##"});
    CHECK(rows_in(edited(level, "Down", {3, 3}, {4, 4}).board) == Rows{"o#", "o#"});
    CHECK(rows_in(edited(level, "Swap", {3, 3}, {4, 4}).board) == Rows{"##", "#o"});
    const Level wider = edited(level, "Pale", {5, 4});
    CHECK(rows_in(wider.board) == Rows{".o#.", ".##o"});
    CHECK(edited(wider, "Empty", {5, 4}).board == level.board);
    CHECK_THROWS_AS(edited(level, "Dark", {3, 3}), BadInput);
}

}  // namespace perennial::folding
