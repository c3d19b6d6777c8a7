#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <taikai/abi/params.h>
#include <taikai/base/wire.hpp>

namespace taikai {

// The checked value of an AI's or a game's parameter.
struct Setting {
    std::string name;
    std::optional<std::string> text;  // in one spelling, whichever the user chose
    double number = 0;
    bool given = false;
    TAIKAI_FIELDS(name, text, number, given)

    bool operator==(const Setting&) const = default;
};

// They point into `settings`.
inline std::vector<taikai_setting> lent_settings(const std::vector<Setting>& settings) {
    std::vector<taikai_setting> lent;
    lent.reserve(settings.size());
    for (const Setting& setting : settings)
        lent.push_back({setting.text ? setting.text->c_str() : nullptr, setting.number, setting.given ? 1U : 0U});
    return lent;
}

// All that it takes to load a plugin's game again, in any process.
struct GameSource {
    std::filesystem::path file;  // canonical
    std::string digest;          // of its contents
    bool is_bundled = false;
    std::string name;               // as declared
    std::vector<Setting> settings;  // all, in order; `given` means that it differs from the default
    TAIKAI_FIELDS(file, digest, is_bundled, name, settings)

    // As in ":size=7,rule=standard", or empty.
    std::string params_text() const {
        std::string text;
        for (const Setting& setting : settings)
            if (setting.given) text += (text.empty() ? ":" : ",") + setting.name + "=" + setting.text.value_or("");
        return text;
    }
    std::string full_name() const { return name + params_text(); }
};

}  // namespace taikai
