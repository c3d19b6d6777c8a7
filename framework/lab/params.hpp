// The parameters of AIs and games, as far as a request may set them.
#pragma once

#include <nlohmann/json.hpp>

#include <taikai/players/catalog.hpp>

namespace taikai::lab {

// Free text could be a path or a command to the plugin, and so could a type that a later version adds.
inline bool is_open_to_requests(const ParamInfo& param) { return param.type <= TAIKAI_PARAM_BYTES; }

// `unchanged` is the value that it has unless a request sets it.
inline nlohmann::json describe_param(const ParamInfo& param, const std::string& unchanged) {
    static constexpr std::array types{"integer", "real", "boolean", "choice", "choices", "bytes"};
    return {{"name", param.name},       {"type", types.at(param.type)}, {"default", unchanged},
            {"choices", param.choices}, {"accepts", param.accepts()},   {"help", param.help}};
}

}  // namespace taikai::lab
