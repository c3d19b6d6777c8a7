#include "object.hpp"

#include <taikai/base/error.hpp>
#include <taikai/base/text.hpp>
#include <taikai/games/board_text.hpp>

namespace taikai::python {
namespace {

PyObject* decoded(std::span<const char> bytes) {
    return PyUnicode_DecodeUTF8(bytes.data(), std::ssize(bytes), "replace");
}

void set_error(PyObject* type, std::string_view message) noexcept {
    PyObject* text = decoded(message);
    if (text != nullptr) PyErr_SetObject(type, text);
    Py_XDECREF(text);
}

}  // namespace

void raise(PyObject* type, const std::string& message) {
    set_error(type, message);
    throw PythonError{};
}

void set_error_from_exception() noexcept {
    // A search reports a callback's exception in its own words, but the original says more.
    if (PyErr_Occurred() != nullptr) return;
    try {
        throw;
    } catch (const std::bad_alloc&) {
        PyErr_NoMemory();
    } catch (const InputError& error) {
        set_error(PyExc_ValueError, error.what());
    } catch (const NotationError& error) {
        set_error(PyExc_ValueError, error.what());
    } catch (const std::exception& error) {
        set_error(PyExc_RuntimeError, error.what());
    } catch (...) {
        set_error(PyExc_RuntimeError, "a plugin threw something that is not a std::exception");
    }
}

Object to_python(std::string_view text) { return Object(decoded(text)); }

std::string_view text_of(PyObject* text) {
    if (PyUnicode_Check(text) == 0) raise(PyExc_TypeError, "expected text, not " + type_name_of(text));
    Py_ssize_t size = 0;
    const char* bytes = PyUnicode_AsUTF8AndSize(text, &size);
    if (bytes == nullptr) throw PythonError{};
    return {bytes, static_cast<std::size_t>(size)};
}

std::string type_name_of(PyObject* object) {
    const Object name(PyObject_GetAttrString(reinterpret_cast<PyObject*>(Py_TYPE(object)), "__name__"));
    return std::string(text_of(name.get()));
}

PyTypeObject* add_type(PyObject* module, const char* name, std::size_t size, PyType_Slot* slots) {
    PyType_Spec spec{name, static_cast<int>(size), 0, Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots};
    // Our own reference lasts until the process ends.
    auto* type = reinterpret_cast<PyTypeObject*>(Object(PyType_FromSpec(&spec)).release());
    if (PyModule_AddType(module, type) != 0) throw PythonError{};
    return type;
}

}  // namespace taikai::python
