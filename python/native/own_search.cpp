#include "own_search.hpp"

#include <taikai/sdk/search.hpp>

namespace taikai::python {
namespace {

thread_local const Callbacks* current_callbacks = nullptr;

template <bool Evaluates, bool Prioritises>
struct FromPython {
    // Only an AnyPosition, which no built-in game converts to, so that the search is compiled once.
    static double evaluate(const AnyPosition& position)
        requires Evaluates
    {
        return current_callbacks->evaluate(position);
    }
    static double priority(const AnyPosition& position, Move move)
        requires Prioritises
    {
        return current_callbacks->priority(position, move);
    }
};

double number_from(const Object& result, const char* function) {
    const double number = PyFloat_AsDouble(result.get());
    if (PyErr_Occurred() != nullptr) {
        PyErr_Clear();
        const bool is_missing = result.get() == Py_None;
        raise(PyExc_TypeError, std::string(function) + " must return one number, not " +
                                   (is_missing ? "None; is a `return` missing?" : type_name_of(result.get())));
    }
    if (std::isnan(number)) raise(PyExc_ValueError, std::string(function) + " returned NaN");
    return number;
}

}  // namespace

const taikai_ai& own_search(bool evaluates, bool prioritises) {
    const About about{.name = "search_ai", .description = "A search around functions in Python"};
    static const detail::Library library{search_ai<FromPython<true, false>>(about),
                                         search_ai<FromPython<false, true>>(about),
                                         search_ai<FromPython<true, true>>(about)};
    return *library.plugin()->ais[!prioritises ? 0 : !evaluates ? 1 : 2];
}

Callbacks::Callbacks(PyObject* example, PyObject* evaluate, PyObject* priority)
    : type_(Py_TYPE(example)),
      game_(*held_by(example).game),
      evaluate_(evaluate),
      priority_(priority),
      outer_(std::exchange(current_callbacks, this)) {}

Callbacks::~Callbacks() { current_callbacks = outer_; }

Object Callbacks::as_object(const AnyPosition& position) const {
    return position_object(type_, game_, game_.start.with(position));
}

double Callbacks::evaluate(const AnyPosition& position) const {
    if (PyErr_Occurred() != nullptr) throw PythonError{};
    const Object result(PyObject_CallFunctionObjArgs(evaluate_, as_object(position).get(), nullptr));
    return number_from(result, "evaluate");
}

double Callbacks::priority(const AnyPosition& position, Move move) const {
    if (PyErr_Occurred() != nullptr) throw PythonError{};
    const Object from = as_object(position);
    const Object name = game_.name_of(held_by(from.get()).position, move);
    return number_from(Object(PyObject_CallFunctionObjArgs(priority_, from.get(), name.get(), nullptr)), "priority");
}

}  // namespace taikai::python
