#include "game/cli/match_loop.hpp"

#include <atomic>
#include <csignal>
#include <thread>

namespace perennial {
namespace {

std::atomic<bool> is_asked_to_stop = false;

void ask_to_stop(int /*signal*/) {
    is_asked_to_stop = true;
}

}  // namespace

MatchLoop::MatchLoop()
    : earlier_interrupt_(std::signal(SIGINT, ask_to_stop)),
      earlier_terminate_(std::signal(SIGTERM, ask_to_stop)) {}

MatchLoop::~MatchLoop() {
    std::signal(SIGINT, earlier_interrupt_);
    std::signal(SIGTERM, earlier_terminate_);
    is_asked_to_stop = false;
}

bool MatchLoop::goes_on() {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return !is_asked_to_stop;
}

}  // namespace perennial
