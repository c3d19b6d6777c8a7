#include <algorithm>
#include <ostream>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/draw/svg_board.hpp>
#include <taikai/draw/tree.hpp>
#include <taikai/draw/tree_labels.hpp>

namespace taikai {
namespace {

// Room for the longest name of a move.
int words_width(const SearchTree& tree) {
    std::size_t longest = 0;
    for (const TreeNode& node : tree.nodes)
        for (const std::size_t child : node.children)
            longest = std::max(longest, display_width(node.position.move_text(tree.nodes[child].move)));
    return std::max(62, 18 + 8 * static_cast<int>(longest));
}

// A node is a card: its board, and its words to the right. A parent stands level with its first child, so
// that the drawing reads from the top left like the search, however tall it is.
class TreeDrawing {
public:
    TreeDrawing(std::ostream& out, const SearchTree& tree)
        : out_(out),
          tree_(tree),
          game_(tree.nodes.front().position),
          board_(game_),
          card_width_(board_.width() + 2 * padding + words_width(tree)),
          card_height_(std::max(board_.height(), least_height) + 2 * padding),
          parents_(tree.nodes.size()),
          tops_(tree.nodes.size()) {}

    void write() {
        const std::vector<std::string> caption = tree_caption(tree_);
        const int height = place(0, margin + line_height * static_cast<int>(caption.size()) + margin) + margin;
        int width = left(tree_.nodes.back()) + card_width_ + margin;
        for (const std::string& line : caption)
            width = std::max(width,
                             2 * margin + (&line == caption.data() ? 10 : 7) * static_cast<int>(display_width(line)));
        out_ << fmt::format(
                    R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">)", width,
                    height)
             << "\n<title>" << svg_text(caption.front()) << "</title>\n"
             << style;
        out_ << "<defs>" << board_.shapes() << "</defs>\n";
        out_ << "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n";
        int baseline = margin - 4;
        for (const std::string& line : caption)
            write_words(margin, baseline += line_height, &line == caption.data() ? "title" : "words", line);
        for (std::size_t at = 0; at < tree_.nodes.size(); ++at) write_branches(at);
        for (std::size_t at = 0; at < tree_.nodes.size(); ++at) write_card(at);
        out_ << "</svg>\n";
    }

private:
    static constexpr int margin = 16, padding = 5, least_height = 45, column_gap = 36, row_gap = 6, line_height = 20;
    static constexpr const char* style = R"(<style>
text{font:12px sans-serif;fill:#222}.title{font-size:16px;font-weight:bold}.value{font-weight:bold}.remark{font-size:11px}
.card{stroke:#777}.branch{fill:none;stroke:#555}.pruned{opacity:.4}.pruned .card,.branch.pruned{stroke-dasharray:4 3}
.chosen .card,.branch.chosen{stroke:#111;stroke-width:2.5}.last{fill:#ffe45c}
</style>
)";

    int left(const TreeNode& node) const { return margin + node.ply * (card_width_ + column_gap); }

    // Returns the first free height below the node's subtree.
    int place(std::size_t at, int top) {
        tops_[at] = top;
        if (tree_.nodes[at].children.empty()) return top + card_height_ + row_gap;
        for (const std::size_t child : tree_.nodes[at].children) {
            parents_[child] = at;
            top = place(child, top);
        }
        return top + row_gap;
    }

    void write_words(int x, int y, std::string_view kind, std::string_view words) const {
        if (!words.empty())
            out_ << fmt::format(R"(<text class="{}" x="{}" y="{}">{}</text>)", kind, x, y, svg_text(words));
    }

    static const char* state(const TreeNode& node) { return node.chosen ? " chosen" : node.pruned ? " pruned" : ""; }

    // Each child draws the stretch of trunk above it, so the trunk is dashed only below the last searched one.
    void write_branches(std::size_t at) const {
        const TreeNode& node = tree_.nodes[at];
        const int trunk = left(node) + card_width_ + column_gap / 2;
        std::string from = fmt::format("M{} {}H{}", left(node) + card_width_, tops_[at] + card_height_ / 2, trunk);
        for (const std::size_t child : node.children) {
            const int middle = tops_[child] + card_height_ / 2;
            const TreeNode& next = tree_.nodes[child];
            out_ << fmt::format(R"(<path class="branch{}" d="{}V{}H{}"/>)", next.pruned ? " pruned" : "", from, middle,
                                left(next))
                 << '\n';
            from = fmt::format("M{} {}", trunk, middle);
        }
    }

    void write_card(std::size_t at) const {
        const TreeNode& node = tree_.nodes[at];
        const Position& before = tree_.nodes[parents_[at]].position;  // the root's is its own
        out_ << fmt::format(R"svg(<g class="node{}" transform="translate({} {})">)svg", state(node), left(node),
                            tops_[at])
             << fmt::format(R"(<rect class="card" width="{}" height="{}" rx="5" fill="{}"/>)", card_width_,
                            card_height_, tree_node_colour(node));
        out_ << board_.draw(node.position, at == 0 ? std::vector<int>() : before.move_path(node.move), padding);
        const int x = board_.width() + 2 * padding + 1;
        const char mover = game_.mark(before.side());
        if (at > 0) write_words(x, 17, "move", fmt::format("{} {}", mover, before.move_text(node.move)));
        else if (!node.position.is_over()) write_words(x, 17, "move", fmt::format("{} next", mover));
        write_words(x, 33, "value", tree_value_label(node));
        write_words(x, 48, "remark", tree_node_remark(node));
        out_ << "</g>\n";
    }

    std::ostream& out_;
    const SearchTree& tree_;
    Position game_;
    SvgBoard board_;
    int card_width_;
    int card_height_;
    std::vector<std::size_t> parents_;
    std::vector<int> tops_;
};

}  // namespace

void write_tree_svg(std::ostream& out, const SearchTree& tree) { TreeDrawing(out, tree).write(); }

}  // namespace taikai
