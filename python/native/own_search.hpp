// Taikai's searches around an evaluation and a move ordering in Python.
#pragma once

#include <taikai/abi/plugin.h>

#include "position.hpp"

namespace taikai::python {

// The AI that search_ai makes for a class with these functions. At least one must be there.
const taikai_ai& own_search(bool evaluates, bool prioritises);

// For as long as it lives, it is what the searches of this thread call. They must hold the GIL.
class Callbacks {
public:
    // Positions will be of the class of `example`.
    Callbacks(PyObject* example, PyObject* evaluate, PyObject* priority);
    Callbacks(const Callbacks&) = delete;
    Callbacks& operator=(const Callbacks&) = delete;
    ~Callbacks();

    double evaluate(const AnyPosition& position) const;
    double priority(const AnyPosition& position, Move move) const;

private:
    Object as_object(const AnyPosition& position) const;

    PyTypeObject* type_;
    OpenGame& game_;
    PyObject* evaluate_;
    PyObject* priority_;
    const Callbacks* outer_;  // an evaluation may search too
};

}  // namespace taikai::python
