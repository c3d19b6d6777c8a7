// The native half of taikai.Batch.
#pragma once

#include "object.hpp"

namespace taikai::python {

void add_batch_type(PyObject* module);

}  // namespace taikai::python
