// Finding hosts on the LAN. An answer is never longer than its query, so a forged sender gains
// nothing by asking.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/platform/network.hpp"

namespace perennial {

inline constexpr int lan_query_bytes = 128;

std::string lan_query();
std::string lan_answer(const Advert& advert);
// Empty for anything else.
std::optional<Advert> read_lan_answer(std::string_view bytes);

// `asked` has an IPv4 address, which is usually that of a broadcast.
std::unique_ptr<LanSearch> search_lan(const Endpoint& asked);

}  // namespace perennial
