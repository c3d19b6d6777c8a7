// The native half of taikai.Position.
#pragma once

#include "open_game.hpp"

namespace taikai::python {

struct HeldPosition {
    OpenGame* game;
    Position position;
    // The way here, by which it is pickled, judges repetitions, and can be told to an engine.
    Object before{};
    Move move = no_move;
};

// Throws unless it is a position.
const HeldPosition& held_by(PyObject* object);
// One that does not know the way to it.
Object position_object(PyTypeObject* type, OpenGame& game, Position position);
// From the earliest position that it knows.
Line line_to(const HeldPosition& held);

// The class without a game, which all others derive from.
PyTypeObject* position_type();
void add_position_type(PyObject* module);

}  // namespace taikai::python
