#include "loaded_ai.hpp"

#include <fmt/format.h>

#include <taikai/games/notation.hpp>
#include <taikai/players/jsonl.hpp>
#include <taikai/players/jsonl_steps.hpp>
#include <taikai/players/library.hpp>
#include <taikai/players/plugin_player.hpp>
#include <taikai/players/turn_buffer.hpp>
#include <taikai/players/work_counts.hpp>

#include "interrupt.hpp"
#include "own_search.hpp"

namespace taikai::python {
namespace {

struct LoadedAi {
    const taikai_ai* declared = nullptr;
    bool calls_python = false;
    Entrant entrant;
    std::optional<PluginPlayer> player;  // for the game of `entrant`
    bool is_thinking = false;
};
using AiBox = Box<std::unique_ptr<LoadedAi>>;

struct Request {
    PyObject* position = nullptr;
    int wants_scores = 0;
    unsigned long long seed = 0;
    int is_new_game = 0;
    unsigned long long nodes = 0;
    long long time_us = 0;
    int stops_on_interrupt = 0;
    PyObject* evaluate = nullptr;
    PyObject* priority = nullptr;
    PyObject* on_step = nullptr;
    unsigned deepest_step = 0;
};

// Lets other threads run.
class WithoutGil {
public:
    WithoutGil() : state_(PyEval_SaveThread()) {}
    WithoutGil(const WithoutGil&) = delete;
    WithoutGil& operator=(const WithoutGil&) = delete;
    ~WithoutGil() { PyEval_RestoreThread(state_); }

private:
    PyThreadState* state_;
};

AiInfo info_of(const taikai_ai& ai) { return describe_library({.ais = {&ai}}, "").ais.front(); }

const taikai_ai& bundled_ai(const std::filesystem::path& folder, const std::string& name) {
    for (const std::filesystem::path& file : plugin_files({folder}))
        for (const taikai_ai* ai : load_library(file).ais)
            if (info_of(*ai).answers_to(name)) return *ai;
    raise(PyExc_LookupError, name);
}

Object with_params(PyObject* type, const taikai_ai& declared, PyObject* params, bool calls_python) {
    auto ai = std::make_unique<LoadedAi>();
    ai->declared = &declared;
    ai->calls_python = calls_python;
    Entrant& entrant = ai->entrant;
    entrant.ai = info_of(declared);
    PyObject* name = nullptr;
    PyObject* value = nullptr;
    for (Py_ssize_t at = 0; PyDict_Next(params, &at, &name, &value) != 0;)
        entrant.spec.params.push_back({std::string(text_of(name)), std::string(text_of(value))});
    entrant.settings = resolve_settings(entrant.spec, entrant.ai);
    return AiBox::make(reinterpret_cast<PyTypeObject*>(type), std::move(ai));
}

Object new_bundled(PyObject* type, PyObject* arguments) {
    const char* folder = nullptr;
    const char* name = nullptr;
    PyObject* params = nullptr;
    parse_arguments(arguments, "ysO!", &folder, &name, &PyDict_Type, &params);
    return with_params(type, bundled_ai(folder, name), params, false);
}

Object new_own_search(PyObject* type, PyObject* arguments) {
    int evaluates = 0;
    int prioritises = 0;
    PyObject* params = nullptr;
    parse_arguments(arguments, "ppO!", &evaluates, &prioritises, &PyDict_Type, &params);
    return with_params(type, own_search(evaluates != 0, prioritises != 0), params, true);
}

Object refuse_construction(PyTypeObject* /*type*/, PyObject* /*arguments*/, PyObject* /*keywords*/) {
    raise(PyExc_TypeError, "get an AI from taikai.ai() or taikai.search_ai()");
}

// Returns whether it had to start anew.
bool start_for(LoadedAi& ai, const Position& game) {
    if (ai.player && ai.entrant.game == game) return false;
    ai.player.reset();
    const AiInfo& info = ai.entrant.ai;
    if (!info.plays(game)) throw InputError("", fmt::format("{} cannot play {}", info.name, game.game()));
    ai.entrant.game = game;
    try {
        ai.player.emplace(ai.entrant, ai.declared);
    } catch (const PlayerFault& fault) {
        throw InputError(info.name, fault.what());
    }
    return true;
}

Question question_for(const Request& request) {
    const Line line = line_to(held_by(request.position));
    if (line.position.is_over() || line.position.must_pass()) throw InputError("", "there is no move to choose");
    // Python can set up any board, but an AI may rely on the rules.
    if (line.start.plugin_game() == nullptr && line.starts_from_board())
        parse_board(line.start, position_text(line.position));
    Question question = Question::at(line, {});
    question.budget = {.time_us = request.time_us, .nodes = request.nodes};
    question.keeps_scores = true;
    if (request.wants_scores != 0) question.wanted = Wanted::scores;
    if (request.on_step != Py_None) question.wanted = Wanted::trace;
    return question;
}

// No exception may pass through the AI, so after one in Python the search is told to stop.
StepHandler step_handler(const Request& request, const Position& root) {
    return [&request, steps = StepWriter(root)](const taikai_step& step) mutable {
        if (PyErr_Occurred() != nullptr) return false;
        if (step.ply > request.deepest_step) return true;
        PyObject* result = PyObject_CallFunction(request.on_step, "s", steps.json_of(step).c_str());
        const bool goes_on = result == Py_True;
        Py_XDECREF(result);
        return goes_on;
    };
}

Answer think(LoadedAi& ai, const Request& request, Question question) {
    is_stray_fork = false;  // it may be a fork of Python's own, as in multiprocessing
    const Callbacks callbacks(request.position, request.evaluate, request.priority);
    const bool has_started = start_for(ai, question.position.start());
    if (has_started || request.is_new_game != 0) question.new_game = request.seed;

    TurnBuffer buffer;
    std::optional<StopOnInterrupt> interrupt;
    if (request.stops_on_interrupt != 0) interrupt.emplace(buffer.stop);
    std::optional<WithoutGil> released;
    if (!ai.calls_python && question.wanted != Wanted::trace) released.emplace();
    Answer answer = ai.player->answer_in(buffer, question, {step_handler(request, question.position)});
    if (question.wanted != Wanted::trace || answer.move != no_move) return answer;
    return ai.player->answer_in(buffer, question.wanting(Wanted::move), {});
}

// As in the jsonl protocol.
Object reply_of(const Answer& answer, const Position& position, const std::vector<std::string>& counter_names) {
    const taikai_work& work = answer.work;
    Object reply(PyDict_New());
    if (answer.move != no_move) set_item(reply, "move", position.move_text(answer.move));
    for_each_jsonl_count([&](const std::string& name, auto member) {
        if (work.*member != 0) set_item(reply, name, work.*member);
    });
    if (answer.value()) set_item(reply, "value", work.value);
    if ((work.flags & TAIKAI_SOLVED) != 0) set_item(reply, "solved", true);
    if ((work.flags & TAIKAI_TO_END) != 0) set_item(reply, "to_end", true);
    if (answer.numbers) set_item(reply, "scores", list_of(*answer.numbers, std::identity()));
    Object counters(PyDict_New());
    const std::vector<NamedCounter> named = named_counters(counter_names, work.counters);
    for (const auto& [name, count] : named) set_item(counters, name, count);
    if (!named.empty()) set_item(reply, "counters", std::move(counters));
    return reply;
}

Object ask(PyObject* self, PyObject* arguments) {
    Request request;
    parse_arguments(arguments, "OpKpKLpOOOI", &request.position, &request.wants_scores, &request.seed,
                    &request.is_new_game, &request.nodes, &request.time_us, &request.stops_on_interrupt,
                    &request.evaluate, &request.priority, &request.on_step, &request.deepest_step);
    LoadedAi& ai = *AiBox::of(self);
    const Question question = question_for(request);
    if (std::exchange(ai.is_thinking, true))
        raise(PyExc_RuntimeError, "this AI is in the middle of a search; make another for the search inside it");
    try {
        const Answer answer = think(ai, request, question);
        if (PyErr_Occurred() != nullptr || PyErr_CheckSignals() != 0) throw PythonError{};
        ai.is_thinking = false;
        return reply_of(answer, question.position, ai.player->counter_names());
    } catch (...) {
        ai.is_thinking = false;
        ai.player.reset();  // one that has failed must not be used again
        throw;
    }
}

}  // namespace

void add_ai_type(PyObject* module) {
    static std::array methods{method<new_bundled>("bundled", METH_VARARGS | METH_CLASS),
                              method<new_own_search>("own_search", METH_VARARGS | METH_CLASS),
                              method<ask>("ask", METH_VARARGS), PyMethodDef{}};
    std::array slots{slot(Py_tp_new, exported<refuse_construction, PyTypeObject*, PyObject*, PyObject*>),
                     slot(Py_tp_dealloc, AiBox::destroy), slot(Py_tp_methods, methods.data()), PyType_Slot{}};
    add_type(module, "taikai._native.LoadedAi", sizeof(AiBox), slots.data());
}

}  // namespace taikai::python
