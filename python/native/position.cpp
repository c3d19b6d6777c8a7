#include "position.hpp"

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/draw/board.hpp>
#include <taikai/draw/board_picture.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/input/position_file.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/input/typed.hpp>

namespace taikai::python {
namespace {

using PositionBox = Box<HeldPosition>;

PyTypeObject* base_type = nullptr;

const Position& position_in(PyObject* self) { return PositionBox::of(self).position; }
const HeldPosition* earlier(const HeldPosition& held) {
    return held.before ? &PositionBox::of(held.before.get()) : nullptr;
}

// Any board at all, since a rule may ask what would follow if the other side were to move.
template <Game G>
Position position_with_cells(std::string_view board, std::string_view side) {
    const std::string_view marks = G::marks;
    if (side.size() != 1 || marks.find(side) == std::string_view::npos)
        throw NotationError("the side to move must be X or O, not " + in_quotes(side));
    if (board.size() != bits_of_cells<G>.size() || board.find_first_not_of("XO-") != std::string_view::npos) {
        throw NotationError(fmt::format("a board in {} is {} cells of X, O or -, not {}", G::name,
                                        bits_of_cells<G>.size(), in_quotes(board)));
    }
    G position{.mine = 0, .theirs = 0, .to_move = side[0] == marks[0] ? 0U : 1U};
    for (std::size_t cell = 0; cell < board.size(); ++cell) {
        if (board[cell] == '-') continue;
        (board[cell] == side[0] ? position.mine : position.theirs) |= bits_of_cells<G>[cell];
    }
    return position;
}

Position position_from(const Position& start, const char* board, const char* side) {
    if (board == nullptr && side == nullptr) return start;
    const std::string cells = board != nullptr ? board : board_text(start);
    const std::string mark = side != nullptr ? side : std::string{start.mark(0)};
    if (start.plugin_game() != nullptr) return parse_board(start, cells + " " + mark);
    return start.visit([&]<class G>(const G& /*start*/) { return position_with_cells<G>(cells, mark); });
}

Object new_position(PyTypeObject* type, PyObject* arguments, PyObject* keywords) {
    static std::array<const char*, 3> names{"board", "side", nullptr};
    const char* board = nullptr;
    const char* side = nullptr;
    if (PyArg_ParseTupleAndKeywords(arguments, keywords, "|ss:Position", const_cast<char**>(names.data()), &board,
                                    &side) == 0)
        throw PythonError{};
    OpenGame& game = OpenGame::of_class(type);
    return position_object(type, game, position_from(game.start, board, side));
}

// One by one, since a game may be too long for each position to free the one before it.
void destroy_position(PyObject* self) {
    Object before = std::move(PositionBox::of(self).before);
    PositionBox::destroy(self);
    while (before && Py_REFCNT(before.get()) == 1) {
        Object next = std::move(PositionBox::of(before.get()).before);
        before = std::move(next);
    }
}

std::optional<int> repetition_score(const HeldPosition& held) {
    const PluginGame* game = held.position.plugin_game();
    if (game == nullptr || game->table->repetitions == 0 || held.position.is_over()) return std::nullopt;
    const taikai_game_rules* table = game->table;
    std::vector<const void*> reachable{held.position.data()};
    const std::size_t reach = table->reversible_plies(table, held.position.data());
    for (const HeldPosition* at = earlier(held); at != nullptr && reachable.size() <= reach; at = earlier(*at))
        reachable.push_back(at->position.data());
    Repetitions repetitions(*table);
    for (; reachable.size() > 1; reachable.pop_back()) repetitions.add(reachable.back());
    return repetitions.add(reachable.front());
}

bool allows(const Position& position, Move move) {
    return position.visit_any([move](const auto& held) { return !held.is_over() && held.is_legal(move); });
}

Move legal_move_named(const Position& position, std::string_view name) {
    if (position.is_over()) throw NotationError(in_quotes(name) + " is not legal; the game is over");
    const GameMoves legal = position.moves();
    for (const Move move : legal)
        if (position.legal_move_text(move) == name) return move;
    if (const std::optional<Move> move = find_move(position, trimmed(name)); move && legal.contains(*move))
        return *move;
    throw NotationError(in_quotes(name) + " is not legal; the legal moves are " + moves_text(position, legal));
}

Move legal_move(PyObject* self, PyObject* given) {
    const HeldPosition& held = PositionBox::of(self);
    if (PyUnicode_Check(given) == 0) {
        const Object name(PyObject_CallMethod(self, "_name_of", "(O)", given));
        return legal_move_named(held.position, text_of(name.get()));
    }
    const Move known = held.game->known_move(given);
    if (known != no_move && allows(held.position, known)) return known;
    return legal_move_named(held.position, text_of(given));
}

Object play(PyObject* self, PyObject* given) {
    const HeldPosition& held = PositionBox::of(self);
    const Move move = legal_move(self, given);
    HeldPosition next{held.game, held.position.after(move), Object::shared(self), move};
    if (const std::optional<int> score = repetition_score(next)) next.position.end_by_repetition(*score);
    return PositionBox::make(Py_TYPE(self), std::move(next));
}

Object moves(PyObject* self) {
    const HeldPosition& held = PositionBox::of(self);
    return list_of(held.position.moves(), [&](Move move) { return held.game->name_of(held.position, move); });
}

Object is_over(PyObject* self) { return to_python(position_in(self).is_over()); }
Object final_score(PyObject* self) { return to_python(position_in(self).final_score()); }
Object board(PyObject* self) { return to_python(board_text(position_in(self))); }
Object side(PyObject* self) { return to_python(std::string{position_in(self).mark(position_in(self).side())}); }
Object text(PyObject* self) { return to_python(position_text(position_in(self))); }

Object evaluation(PyObject* self) {
    const Position& position = position_in(self);
    const PluginGame* game = position.plugin_game();
    if (game == nullptr || position.is_over()) return none();
    return to_python(game->table->evaluate(game->table, position.data()));
}

Object planes(PyObject* self) {
    const HeldPosition& held = PositionBox::of(self);
    const Planes& all = held.game->planes;
    return filled_array<float>(all.size(), [&](std::span<float> out) { all.write(held.position, out.data()); });
}

Object actions(PyObject* self) {
    const HeldPosition& held = PositionBox::of(self);
    Object found(PyDict_New());
    held.game->actions.for_each(held.position.moves(), [&](std::size_t action, Move move) {
        set_item(found, held.position.legal_move_text(move), action);
    });
    return found;
}

Object start_and_moves(const Line& line) {
    Object start = line.starts_from_board() ? to_python(position_text(line.start)) : none();
    return tuple_of(std::move(start), list_of(played_names(line.start, line.moves), std::identity()));
}

Object way_here(PyObject* self) { return start_and_moves(line_to(PositionBox::of(self))); }

Object read_file(PyObject* self, PyObject* arguments) {
    const char* path = nullptr;
    int plies = -1;
    parse_arguments(arguments, "yi", &path, &plies);
    Object lines(PyList_New(0));
    const PositionFile file{path, plies < 0 ? std::nullopt : std::optional(plies)};
    read_position_file(file, position_in(self), [&](const FilePosition& found) {
        if (PyList_Append(lines.get(), start_and_moves(found.line).get()) != 0) throw PythonError{};
    });
    return lines;
}

Object read_position(PyObject* self, PyObject* whole) {
    const HeldPosition& held = PositionBox::of(self);
    return position_object(Py_TYPE(self), *held.game, parse_typed_board(held.position, text_of(whole)));
}

Object read_moves(PyObject* self, PyObject* listed) {
    const Line line = parse_typed_moves(position_in(self), text_of(listed));
    return list_of(played_names(line.start, line.moves), std::identity());
}

Object drawn_lines(PyObject* self) { return list_of(draw_board(position_in(self)), std::identity()); }

Object picture(PyObject* self) {
    const HeldPosition& held = PositionBox::of(self);
    const HeldPosition* before = earlier(held);
    return to_python(board_picture(held.position, before ? before->position.move_path(held.move) : std::vector<int>()));
}

// A plugin's bytes may hold more than decides the game, such as the last move.
bool are_same(const Position& one, const Position& other) {
    if (one == other) return true;
    return one.plugin_game() != nullptr && one.plugin_game() == other.plugin_game() && one.hash() == other.hash() &&
           one.is_over() == other.is_over() && position_text(one) == position_text(other);
}

Object compare_positions(PyObject* self, PyObject* other, int relation) {
    if ((relation != Py_EQ && relation != Py_NE) || PyObject_TypeCheck(other, base_type) == 0)
        return Object::shared(Py_NotImplemented);
    return to_python(are_same(position_in(self), position_in(other)) == (relation == Py_EQ));
}

// Never -1, which stands for an error.
Py_hash_t hash_position(PyObject* self) { return static_cast<Py_hash_t>(position_in(self).hash() >> 1); }

}  // namespace

const HeldPosition& held_by(PyObject* object) {
    if (PyObject_TypeCheck(object, base_type) == 0)
        raise(PyExc_TypeError, "expected a position from taikai.game(), not " + type_name_of(object));
    return PositionBox::of(object);
}

Object position_object(PyTypeObject* type, OpenGame& game, Position position) {
    return PositionBox::make(type, {&game, std::move(position)});
}

Line line_to(const HeldPosition& held) {
    Line line(held.position);
    const HeldPosition* at = &held;
    for (; earlier(*at) != nullptr; at = earlier(*at)) line.moves.push_back(at->move);
    std::ranges::reverse(line.moves);
    line.start = at->position;
    return line;
}

PyTypeObject* position_type() { return base_type; }

void add_position_type(PyObject* module) {
    static std::array methods{
        method<moves>("moves", METH_NOARGS,
                      "moves($self)\n--\n\nThe legal moves: none when the game is over, and only PASS when that is "
                      "forced."),
        method<play>("play", METH_O,
                     "play($self, move)\n--\n\nThe position after a legal move. In some games the same side may then "
                     "move again."),
        method<is_over>("is_over", METH_NOARGS, "is_over($self)\n--\n\nWhether the game has ended."),
        method<final_score>("final_score", METH_NOARGS,
                            "final_score($self)\n--\n\nOf a finished game, for the side to move: above 0 is a win."),
        method<planes>("_planes", METH_NOARGS),
        method<actions>("_actions", METH_NOARGS),
        method<way_here>("_way_here", METH_NOARGS),
        method<read_position>("_read_position", METH_O),
        method<read_moves>("_read_moves", METH_O),
        method<read_file>("_read_file", METH_VARARGS),
        method<drawn_lines>("_drawn_lines", METH_NOARGS),
        method<picture>("_repr_svg_", METH_NOARGS),
        PyMethodDef{}};
    static std::array properties{
        property<board>("board", "A letter or - for each cell, row by row from the top left, with any count above 1."),
        property<side>("side", "The mark of the side to move."),
        property<text>("text", "The whole position on one line, which may be more than the board and the side."),
        property<evaluation>("evaluation", "The game's own opinion for the side to move. Built-in games have none."),
        PyGetSetDef{}};
    std::array slots{slot(Py_tp_new, exported<new_position, PyTypeObject*, PyObject*, PyObject*>),
                     slot(Py_tp_dealloc, destroy_position),
                     slot(Py_tp_richcompare, exported<compare_positions, PyObject*, PyObject*, int>),
                     slot(Py_tp_hash, hash_position),
                     slot(Py_tp_methods, methods.data()),
                     slot(Py_tp_getset, properties.data()),
                     PyType_Slot{}};
    base_type = add_type(module, "taikai._native.Position", sizeof(PositionBox), slots.data());
}

}  // namespace taikai::python
