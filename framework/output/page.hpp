#pragma once

#include <taikai/output/table.hpp>

namespace taikai {

// Tables and sentences one after another, for a terminal or as Markdown. It escapes all text.
class Page {
public:
    Page(std::ostream& out, OutputFormat format) : out_(out), markdown_(format == OutputFormat::markdown) {}

    // The terminal's, if it is printed to one.
    std::optional<std::size_t> width() const;

    void title(const std::string& text) { heading(text, 1); }
    void heading(const std::string& text, std::size_t level = 2);
    void table(const Table& table);
    // A new paragraph.
    void paragraph(const std::string& text);
    // A remark on what stands just above.
    void note(const std::string& text);
    // Indented lines that must be copied exactly, such as a command.
    void verbatim(const std::vector<std::string>& lines);
    // The same as a paragraph of its own, such as a board.
    void drawing(const std::vector<std::string>& lines);

private:
    void gap();

    std::ostream& out_;
    bool markdown_;
    bool empty_ = true;
};

}  // namespace taikai
