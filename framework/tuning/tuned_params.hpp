// The parameters of a tuning, between what the user wrote and what the player declares.
#pragma once

#include <taikai/config/tune_config.hpp>
#include <taikai/players/entrant.hpp>
#include <taikai/stats/spsa.hpp>

namespace taikai {

// Fills in what was left out, and checks that the player takes the whole range. Throws InputError.
std::vector<TunedParam> settle_params(const std::vector<TunedParamSpec>& specs, const Entrant& player);

std::vector<ParamText> as_param_texts(const std::vector<TunedParam>& params, const ParamValues& values);
ParamValues start_values(const std::vector<TunedParam>& params);

}  // namespace taikai
