#include <utility>

#include <taikai/process/output_capture.hpp>

namespace taikai {
namespace {

thread_local OutputCapture* current_capture = nullptr;

}  // namespace

OutputCapture::OutputCapture() : outer_(std::exchange(current_capture, this)) {}

OutputCapture::~OutputCapture() { current_capture = outer_; }

void OutputCapture::offer(std::string_view output) {
    constexpr std::size_t most_kept = 16 << 10;
    if (current_capture == nullptr) return;
    std::string& tail = current_capture->tail_;
    tail += output;
    if (tail.size() <= most_kept) return;
    tail.erase(0, tail.size() - most_kept);
    current_capture->is_cut_ = true;
}

std::string OutputCapture::text() const { return is_cut_ ? "(Its earlier output is dropped.)\n" + tail_ : tail_; }

}  // namespace taikai
