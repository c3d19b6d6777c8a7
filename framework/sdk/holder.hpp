#pragma once

#include <concepts>
#include <type_traits>

#include <taikai/sdk/params.hpp>

namespace taikai::detail {

// An author's object. As a base class, it exists before the search that calls it.
template <class Own>
struct Holder {
    explicit Holder(const Params& params)
        requires std::constructible_from<Own, const Params&> && (!std::is_aggregate_v<Own>)
        : own(params) {}
    explicit Holder(const Params& /*params*/) : own() {}

    void new_game() {
        if constexpr (requires { own.new_game(); }) own.new_game();
    }

    Own own;
};

}  // namespace taikai::detail
