// The network of the system that the program runs on: ENet and CivetWeb on a desktop, and
// WebSocket in a browser.
#pragma once

#include <filesystem>
#include <memory>

#include "engine/platform/network.hpp"

namespace perennial {

// A host serves the browser's version of the game from `site`, if that folder has it.
std::unique_ptr<Network> system_network(const std::filesystem::path& site = {});

}  // namespace perennial
