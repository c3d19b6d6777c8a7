// The four tree searches. The algorithms themselves are in framework/sdk/search/.
#include <taikai/sdk/search.hpp>

namespace {

using taikai::search::Algorithm;

template <Algorithm Which>
struct Bundled {
    template <class G>
    struct Ai : taikai::search::Searcher<G> {
        static constexpr bool plays_any_game = true;

        explicit Ai(const taikai::Params& params)
            : taikai::search::Searcher<G>(taikai::search::read_options(params, Which),
                                          taikai::search::bundled_knowledge<G>(params, params.text("eval")),
                                          taikai::search::facts_of<G>(params)) {}
    };
};

template <Algorithm Which>
taikai::Declaration declare(const char* name, const char* description, std::uint32_t flags = 0) {
    std::vector<taikai::Param> params = taikai::search::shared_params();
    params.push_back(taikai::search::moves_param());
    const auto leave_out = [&params](std::initializer_list<std::string_view> names) {
        std::erase_if(params, [&](const taikai::Param& param) { return std::ranges::count(names, param.name) > 0; });
    };
    // Minimax prunes nothing, so none of these could save it a node. MTD(f) is all aspiration already.
    if (Which == Algorithm::minimax) leave_out({"order", "window", "reductions", "probcut", "probcut_margin"});
    if (Which == Algorithm::minimax || Which == Algorithm::mtdf) leave_out({"aspiration", "aspiration_width"});
    return taikai::ai<Bundled<Which>::template Ai>(
        {.name = name,
         .description = description,
         .kind = taikai::Kind::search,
         .params = std::move(params),
         .counters = Which == Algorithm::minimax ? "" : taikai::search::counter_names,
         .flags = flags});
}

}  // namespace

TAIKAI_EXPORT(declare<Algorithm::minimax>("minimax", "Searches every line of play", TAIKAI_UNPRUNED),
              declare<Algorithm::alphabeta>("alphabeta", "Minimax without the moves that cannot matter",
                                            TAIKAI_SUGGESTED),
              declare<Algorithm::pvs>("pvs", "Alpha-beta that tests later moves with a null window"),
              declare<Algorithm::mtdf>("mtdf", "Closes in on the value with null-window searches"))
