#include "game/sharing/compact_plan.hpp"

#include <cstdint>
#include <string_view>
#include <utility>

namespace perennial {
namespace {

constexpr int leb128_bits = 7;
constexpr unsigned leb128_more = 1U << leb128_bits;

void put_leb128(std::string& bytes, std::uint64_t number) {
    for (; number >= leb128_more; number >>= leb128_bits)
        bytes += static_cast<char>(number | leb128_more);
    bytes += static_cast<char>(number);
}

std::uint64_t take_leb128(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (int shift = 0;; shift += leb128_bits) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        number |= std::uint64_t{byte % leb128_more} << shift;
        if (byte < leb128_more) return number;
    }
}

}  // namespace

CompactPlan::CompactPlan(const Plan<ActionNumber>& plan) : final_tick_(plan.final_tick) {
    int last_tick = 0;
    for (const auto& [tick, action] : plan.steps) {
        put_leb128(bytes_, tick - std::exchange(last_tick, tick));
        put_leb128(bytes_, action);
    }
    bytes_.shrink_to_fit();
}

Plan<ActionNumber> CompactPlan::expanded() const {
    Plan<ActionNumber> plan{{}, final_tick_};
    plan.steps.reserve(bytes_.size() / 2);
    int tick = 0;
    for (std::string_view rest = bytes_; !rest.empty();) {
        tick += static_cast<int>(take_leb128(rest));
        plan.steps.push_back({tick, static_cast<ActionNumber>(take_leb128(rest))});
    }
    return plan;
}

}  // namespace perennial
