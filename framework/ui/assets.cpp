#include <algorithm>

#include <taikai/ui/assets.hpp>

namespace taikai::ui {

const Asset* find_asset(std::string_view name) {
    const auto found = std::ranges::find(assets(), name, &Asset::name);
    return found == assets().end() ? nullptr : &*found;
}

}  // namespace taikai::ui
