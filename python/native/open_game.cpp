#include "open_game.hpp"

#include <taikai/games/notation.hpp>
#include <taikai/players/library.hpp>
#include <taikai/rules/game_source_json.hpp>

namespace taikai::python {
namespace {

constexpr const char* capsule_name = "taikai._native.rules";

Object described(const Position& start) {
    auto* open = new OpenGame(start);
    const GameDescription& game = start.description();
    std::vector<std::string> cell_names;
    cell_names.reserve(static_cast<std::size_t>(game.cells()));
    for (int cell = 0; cell < game.cells(); ++cell) cell_names.push_back(game.cell_name(cell));
    const bool has_grid = game.grid_cells() > 0;

    Object facts(PyDict_New());
    set_item(facts, "rules", Object(PyCapsule_New(open, capsule_name, nullptr)));
    set_item(facts, "name", start.game());
    set_item(facts, "width", has_grid ? game.width : 0);
    set_item(facts, "height", has_grid ? game.height : 0);
    set_item(facts, "marks", game.marks);
    set_item(facts, "cell_names", list_of(cell_names, std::identity()));
    set_item(facts, "moves_are", std::array{"cells", "columns", "codes"}[static_cast<std::size_t>(game.move_target)]);
    set_item(facts, "shape", list_of(open->planes.shape(), std::identity()));
    set_item(facts, "action_count", open->actions.count());
    return facts;
}

}  // namespace

OpenGame::OpenGame(const Position& first)
    : start(first),
      planes(first.description()),
      actions(first),
      has_fixed_names_(first.plugin_game() == nullptr ||
                       (first.plugin_game()->table->flags & TAIKAI_GAME_FIXED_NAMES) != 0) {}

OpenGame& OpenGame::of_class(PyTypeObject* type) {
    if (PyObject_HasAttrString(reinterpret_cast<PyObject*>(type), "_rules") == 0)
        raise(PyExc_TypeError, "a position belongs to a game; get one from taikai.game(NAME)");
    const Object capsule(PyObject_GetAttrString(reinterpret_cast<PyObject*>(type), "_rules"));
    void* game = PyCapsule_GetPointer(capsule.get(), capsule_name);
    if (game == nullptr) throw PythonError{};
    return *static_cast<OpenGame*>(game);
}

Object OpenGame::name_of(const Position& position, Move legal_move) {
    constexpr std::size_t most_kept = 1 << 16;
    const auto index = static_cast<std::size_t>(legal_move);
    if (!has_fixed_names_ || index >= most_kept) return to_python(position.legal_move_text(legal_move));
    if (index >= names_.size()) names_.resize(index + 1);
    if (!names_[index]) {
        Object name = to_python(position.legal_move_text(legal_move));
        if (PyDict_SetItem(moves_by_name_.get(), name.get(), to_python(legal_move).get()) != 0) throw PythonError{};
        names_[index] = std::move(name);
    }
    return Object::shared(names_[index].get());
}

Move OpenGame::known_move(PyObject* name) const {
    PyObject* move = PyDict_GetItem(moves_by_name_.get(), name);
    return move == nullptr ? no_move : static_cast<Move>(PyLong_AsLong(move));
}

Object open_built_in_game(PyObject* /*module*/, PyObject* name) {
    const std::optional<Position> start = find_game(text_of(name));
    return start ? described(*start) : none();
}

Object open_plugin_game(PyObject* /*module*/, PyObject* arguments) {
    const char* source_json = nullptr;
    const char* copy = nullptr;
    int blames_game = 0;
    parse_arguments(arguments, "syp", &source_json, &copy, &blames_game);
    const GameSource source = game_source_from(nlohmann::json::parse(source_json));
    if (blames_game != 0) watch_calls_of_ai();
    return described(Position(load_game(source, {}, copy)));
}

}  // namespace taikai::python
