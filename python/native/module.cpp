#include "batch.hpp"
#include "loaded_ai.hpp"
#include "position.hpp"

namespace taikai::python {
namespace {

Object create_module() {
    static std::array functions{method<open_built_in_game>("open_built_in_game", METH_O),
                                method<open_plugin_game>("open_plugin_game", METH_VARARGS), PyMethodDef{}};
    static PyModuleDef definition{PyModuleDef_HEAD_INIT, "taikai._native", nullptr, -1, functions.data()};
    Object module(PyModule_Create(&definition));
    add_position_type(module.get());
    add_batch_type(module.get());
    add_ai_type(module.get());
    if (PyModule_AddStringConstant(module.get(), "version", TAIKAI_VERSION) != 0) throw PythonError{};
    return module;
}

}  // namespace
}  // namespace taikai::python

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): Python looks for this name
PyMODINIT_FUNC PyInit__native() { return taikai::python::exported<taikai::python::create_module>(); }
