// The native half of taikai.AI: a bundled AI, or a search around functions in Python, that thinks in this process.
#pragma once

#include "object.hpp"

namespace taikai::python {

void add_ai_type(PyObject* module);

}  // namespace taikai::python
