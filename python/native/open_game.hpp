// A game that Python has opened. Like the rules themselves, it lasts until the process ends.
#pragma once

#include "arrays.hpp"
#include "object.hpp"

namespace taikai::python {

class OpenGame {
public:
    explicit OpenGame(const Position& first);
    // The one that a subclass of Position holds as `_rules`.
    static OpenGame& of_class(PyTypeObject* type);

    Object name_of(const Position& position, Move legal_move);
    // What a name has stood for before, if it always stands for the same; else no_move.
    Move known_move(PyObject* name) const;

    const Position start;
    const Planes planes;
    const Actions actions;

private:
    bool has_fixed_names_;
    // Making and comparing names would take longer than the rules do.
    std::vector<Object> names_;
    Object moves_by_name_{PyDict_New()};
};

// Functions of the module; _native.pyi describes them.
Object open_built_in_game(PyObject* module, PyObject* name);
Object open_plugin_game(PyObject* module, PyObject* arguments);

}  // namespace taikai::python
