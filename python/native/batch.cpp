#include "batch.hpp"

#include <ranges>

#include <fmt/format.h>

#include <taikai/base/text.hpp>

#include "games_in_step.hpp"
#include "position.hpp"

namespace taikai::python {
namespace {

struct HeldBatch {
    Object start;
    std::unique_ptr<GamesInStep> games;

    OpenGame& game() const { return *held_by(start.get()).game; }
};
using BatchBox = Box<HeldBatch>;

Object new_batch(PyTypeObject* type, PyObject* arguments, PyObject* /*keywords*/) {
    PyObject* start = nullptr;
    unsigned count = 0;
    unsigned long long seed = 0;
    parse_arguments(arguments, "OIK", &start, &count, &seed);
    const HeldPosition& held = held_by(start);
    if (held.position.is_over()) raise(PyExc_ValueError, "a batch cannot start from a finished game");
    return BatchBox::make(type, {Object::shared(start), start_games(*held.game, held.position, count, seed)});
}

[[noreturn]] void refuse_action(const HeldBatch& batch, std::size_t index, std::int64_t action) {
    std::vector<std::size_t> legal;
    batch.game().actions.for_each(batch.games->position(index).moves(),
                                  [&](std::size_t each, Move /*move*/) { legal.push_back(each); });
    raise(PyExc_ValueError, fmt::format("action {} is not legal in game {} of the batch, whose legal actions are [{}]; "
                                        "no game has moved",
                                        action, index, fmt::join(legal, ", ")));
}

Object step(PyObject* self, PyObject* bytes) {
    const HeldBatch& batch = BatchBox::of(self);
    GamesInStep& games = *batch.games;
    std::vector<std::int64_t> actions(games.size());
    const std::size_t byte_count = actions.size() * sizeof(std::int64_t);
    if (PyBytes_Check(bytes) == 0 || std::cmp_not_equal(PyBytes_Size(bytes), byte_count))
        raise(PyExc_ValueError, "expected 8 bytes for each game's action");
    std::memcpy(actions.data(), PyBytes_AsString(bytes), byte_count);

    const std::size_t width = batch.game().actions.count();
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const auto action = static_cast<std::size_t>(actions[index]);
        if (action >= width || games.legal[index * width + action] == 0) refuse_action(batch, index, actions[index]);
    }
    games.step(actions);
    return none();
}

template <auto Member>
Object copy_of(PyObject* self) {
    const auto& items = (*BatchBox::of(self).games).*Member;
    using Item = typename std::remove_cvref_t<decltype(items)>::value_type;
    return filled_array<Item>(items.size(), [&](std::span<Item> out) { std::ranges::copy(items, out.begin()); });
}

Object observations(PyObject* self) {
    const HeldBatch& batch = BatchBox::of(self);
    return filled_array<float>(batch.games->size() * batch.game().planes.size(),
                               [&](std::span<float> out) { batch.games->observe(out); });
}

Object random_actions(PyObject* self) {
    GamesInStep& games = *BatchBox::of(self).games;
    return filled_array<std::int64_t>(games.size(), [&](std::span<std::int64_t> out) { games.draw_actions(out); });
}

Object positions(PyObject* self) {
    const HeldBatch& batch = BatchBox::of(self);
    return list_of(std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(batch.games->size())),
                   [&](std::size_t index) {
                       return position_object(Py_TYPE(batch.start.get()), batch.game(), batch.games->position(index));
                   });
}

}  // namespace

void add_batch_type(PyObject* module) {
    static std::array methods{method<step>("step", METH_O),
                              method<observations>("observations", METH_NOARGS),
                              method<copy_of<&GamesInStep::legal>>("legal", METH_NOARGS),
                              method<copy_of<&GamesInStep::sides>>("sides", METH_NOARGS),
                              method<copy_of<&GamesInStep::done>>("done", METH_NOARGS),
                              method<copy_of<&GamesInStep::scores>>("scores", METH_NOARGS),
                              method<random_actions>("random_actions", METH_NOARGS),
                              method<positions>("positions", METH_NOARGS),
                              PyMethodDef{}};
    std::array slots{slot(Py_tp_new, exported<new_batch, PyTypeObject*, PyObject*, PyObject*>),
                     slot(Py_tp_dealloc, BatchBox::destroy), slot(Py_tp_methods, methods.data()), PyType_Slot{}};
    add_type(module, "taikai._native.Batch", sizeof(BatchBox), slots.data());
}

}  // namespace taikai::python
