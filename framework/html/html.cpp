#include <array>
#include <ostream>
#include <utility>

#include <fmt/format.h>

#include <taikai/base/replace.hpp>
#include <taikai/base/text.hpp>
#include <taikai/html/html.hpp>
#include <taikai/ui/assets.hpp>

namespace taikai {
namespace {

// Copies `text`, putting `escape(c)` in place of each of the characters `special`.
template <class Escape>
void write_escaping(std::ostream& out, std::string_view text, std::string_view special, Escape escape) {
    std::array<bool, 256> is_special{};
    for (const char c : special) is_special[static_cast<unsigned char>(c)] = true;
    std::size_t copied = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!is_special[static_cast<unsigned char>(text[at])]) continue;
        out << text.substr(copied, at - copied) << escape(static_cast<int>(text[at]));
        copied = at + 1;
    }
    out << text.substr(copied);
}

void write_data_url(std::ostream& out, std::string_view type, std::string_view content) {
    out << "data:" << type << ";charset=utf-8,";
    write_escaping(out, content, "%#?\"\\<&\n\r\t", [](int c) { return fmt::format("%{:02X}", c); });
}

// A module in a data: URL has no folder to be relative to, so its imports become names in the import map.
std::string with_bare_imports(const ui::Asset& module) {
    const std::string own_folder(module.name.substr(0, module.name.find('/') + 1));
    return replaced(module.content, {{"from \"../", "from \""}, {"from \"./", "from \"" + own_folder}});
}

bool belongs_in_page(const ui::Asset& asset, std::string_view extension) {
    return asset.name.ends_with(extension) && (asset.name.starts_with("common/") || asset.name.starts_with("report/"));
}

void write_import_map(std::ostream& out) {
    out << R"(<script type="importmap">{"imports": {)";
    const char* separator = "\n";
    for (const ui::Asset& asset : ui::assets()) {
        if (!belongs_in_page(asset, ".js")) continue;
        out << std::exchange(separator, ",\n") << '"' << asset.name << "\": \"";
        write_data_url(out, "text/javascript", with_bare_imports(asset));
        out << '"';
    }
    out << "}}</script>\n";
}

}  // namespace

void write_page(std::ostream& out, std::string_view title, std::string_view script, std::string_view json) {
    out << R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:">
<title>)";
    write_escaping(out, printable(title), "<&", [](int c) { return fmt::format("&#{};", c); });
    out << " · Taikai</title>\n<link rel=\"icon\" href=\"";
    write_data_url(out, "image/svg+xml", ui::find_asset("common/icon.svg")->content);
    out << "\">\n<style>\n";
    for (const ui::Asset& asset : ui::assets())
        if (belongs_in_page(asset, ".css")) out << asset.content;
    out << "</style>\n<script type=\"application/json\" id=\"data\">";
    // In JSON, < can stand only inside a string, where this escape means the same and cannot end the element.
    write_escaping(out, json, "<", [](int) { return "\\u003c"; });
    out << "</script>\n<script>" << ui::find_asset("chart.js")->content << "</script>\n";
    write_import_map(out);
    out << R"(<script type="module">import "report/)" << script << R"(";</script>
<body>
<noscript>This page needs JavaScript. Taikai prints the same figures with --format table or markdown.</noscript>
</body>
</html>
)";
}

}  // namespace taikai
