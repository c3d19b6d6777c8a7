// The export line that ends a plugin's source. Authors get it through ai.hpp or game.hpp.
#pragma once

#include <memory>
#include <vector>

#include <taikai/abi/plugin.h>

namespace taikai::detail {

// Owns all that the C structs point to. Each kind of declaration has an add_to(Library&, declaration).
class Library {
public:
    template <class... Declarations>
    explicit Library(Declarations... declarations) {
        (add_to(*this, std::move(declarations)), ...);
        plugin_ = {.abi_version = TAIKAI_ABI_VERSION,
                   .size = sizeof(taikai_plugin),
                   .ai_count = static_cast<std::uint32_t>(ais_.size()),
                   .ais = ais_.data(),
                   .game_count = static_cast<std::uint32_t>(games_.size()),
                   .games = games_.data()};
    }
    const taikai_plugin* plugin() const { return &plugin_; }

    // The value then stays where it is.
    template <class Value>
    const Value& keep(Value value) {
        const auto kept = std::make_shared<const Value>(std::move(value));
        kept_.push_back(kept);
        return *kept;
    }
    void add(const taikai_ai& ai) { ais_.push_back(&keep(ai)); }
    void add(const taikai_game& game) { games_.push_back(&keep(game)); }

private:
    std::vector<std::shared_ptr<const void>> kept_;
    std::vector<const taikai_ai*> ais_;
    std::vector<const taikai_game*> games_;
    taikai_plugin plugin_{};
};

template <class Declared>
void add_to(Library& library, std::vector<Declared> declarations) {
    for (Declared& declaration : declarations) add_to(library, std::move(declaration));
}

}  // namespace taikai::detail

// Once in each library, with one or more taikai::ai<...>(...) and taikai::game<...>(...), separated by commas.
#define TAIKAI_EXPORT(...)                                         \
    extern "C" const taikai_plugin* taikai_plugin_entry() {        \
        static const taikai::detail::Library library{__VA_ARGS__}; \
        return library.plugin();                                   \
    }
