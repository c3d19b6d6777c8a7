// CPython's stable interface, with references that count themselves and errors as exceptions. One build then serves
// every CPython from 3.10, which no binding library offers.
#pragma once

#define PY_SSIZE_T_CLEAN
#define Py_LIMITED_API 0x030A0000
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <Python.h>

namespace taikai::python {

// Python's own error is set already.
struct PythonError {};

[[noreturn]] void raise(PyObject* type, const std::string& message);
// Turns the exception that is being handled into Python's error.
void set_error_from_exception() noexcept;

// Owns one reference, or none.
class Object {
public:
    Object() = default;
    // Takes over what a function of Python's has returned, which is null after an error.
    explicit Object(PyObject* fresh) : object_(fresh) {
        if (fresh == nullptr) throw PythonError{};
    }
    static Object shared(PyObject* borrowed) { return Object(Py_XNewRef(borrowed)); }
    Object(Object&& other) noexcept : object_(other.release()) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(object_, other.object_);
        return *this;
    }
    ~Object() { Py_XDECREF(object_); }

    PyObject* get() const { return object_; }
    PyObject* release() { return std::exchange(object_, nullptr); }
    explicit operator bool() const { return object_ != nullptr; }

private:
    PyObject* object_ = nullptr;
};

inline Object none() { return Object::shared(Py_None); }
inline Object to_python(Object object) { return object; }
Object to_python(std::string_view text);

template <class Number>
    requires std::is_arithmetic_v<Number>
Object to_python(Number number) {
    if constexpr (std::is_same_v<Number, bool>) return Object(PyBool_FromLong(number ? 1 : 0));
    else if constexpr (std::is_floating_point_v<Number>) return Object(PyFloat_FromDouble(number));
    else if constexpr (std::is_signed_v<Number>) return Object(PyLong_FromLongLong(number));
    else return Object(PyLong_FromUnsignedLongLong(number));
}

Object list_of(const auto& items, auto convert) {
    Object list(PyList_New(std::ssize(items)));
    Py_ssize_t index = 0;
    for (const auto& item : items) PyList_SetItem(list.get(), index++, to_python(convert(item)).release());
    return list;
}

template <class... Values>
Object tuple_of(Values... values) {
    return Object(PyTuple_Pack(sizeof...(values), to_python(std::move(values)).get()...));
}

template <class Value>
void set_item(const Object& dictionary, const std::string& key, Value&& value) {
    if (PyDict_SetItemString(dictionary.get(), key.c_str(), to_python(std::forward<Value>(value)).get()) != 0)
        throw PythonError{};
}

// Valid for as long as `text` is.
std::string_view text_of(PyObject* text);
std::string type_name_of(PyObject* object);

template <class... Targets>
void parse_arguments(PyObject* arguments, const char* format, Targets*... targets) {
    if (PyArg_ParseTuple(arguments, format, targets...) == 0) throw PythonError{};
}

// A bytearray, which NumPy wraps without a copy. So the module needs none of NumPy's headers or versions.
template <class Item>
Object filled_array(std::size_t count, auto fill) {
    Object bytes(PyByteArray_FromStringAndSize(nullptr, static_cast<Py_ssize_t>(count * sizeof(Item))));
    fill(std::span(reinterpret_cast<Item*>(PyByteArray_AsString(bytes.get())), count));
    return bytes;
}

// `Function` in the form that Python calls. It may throw, and may leave out the last of Python's arguments.
template <auto Function, class... Arguments>
PyObject* exported(Arguments... arguments) noexcept {
    try {
        if constexpr (std::is_invocable_v<decltype(Function), Arguments...>) return Function(arguments...).release();
        else return [](auto self, auto /*unused*/) { return Function(self); }(arguments...).release();
    } catch (...) {
        set_error_from_exception();
        return nullptr;
    }
}

// `flags` is METH_NOARGS, METH_O or METH_VARARGS.
template <auto Function>
constexpr PyMethodDef method(const char* name, int flags, const char* help = nullptr) {
    return {name, exported<Function, PyObject*, PyObject*>, flags, help};
}

template <auto Function>
constexpr PyGetSetDef property(const char* name, const char* help) {
    return {name, exported<Function, PyObject*, void*>, nullptr, help, nullptr};
}

template <class Target>
PyType_Slot slot(int number, Target* target) {
    return {number, reinterpret_cast<void*>(target)};
}

// A Python object that holds a `Value`.
template <class Value>
struct Box {
    PyObject head;
    Value value;

    static Object make(PyTypeObject* type, Value value) {
        static_assert(std::is_nothrow_move_constructible_v<Value>);
        Object object(reinterpret_cast<allocfunc>(PyType_GetSlot(type, Py_tp_alloc))(type, 0));
        std::construct_at(&of(object.get()), std::move(value));
        return object;
    }
    static Value& of(PyObject* object) { return reinterpret_cast<Box*>(object)->value; }

    static void destroy(PyObject* object) {
        PyTypeObject* type = Py_TYPE(object);
        std::destroy_at(&of(object));
        reinterpret_cast<freefunc>(PyType_GetSlot(type, Py_tp_free))(object);
        Py_DECREF(reinterpret_cast<PyObject*>(type));
    }
};

// Adds a class to the module, and returns it.
PyTypeObject* add_type(PyObject* module, const char* name, std::size_t size, PyType_Slot* slots);

}  // namespace taikai::python
