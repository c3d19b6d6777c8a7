#pragma once

#include <string>
#include <string_view>

namespace taikai {

// While it lives, it collects what is printed by the subprocesses that this thread talks to.
class OutputCapture {
public:
    OutputCapture();
    ~OutputCapture();
    OutputCapture(const OutputCapture&) = delete;
    OutputCapture& operator=(const OutputCapture&) = delete;

    // To this thread's capture, if it has one.
    static void offer(std::string_view output);
    // Of a long output only the end, after a line that says so.
    std::string text() const;

private:
    OutputCapture* outer_;
    std::string tail_;
    bool is_cut_ = false;
};

}  // namespace taikai
