// The address by which others on the LAN reach this machine.
#pragma once

#include <string>

namespace perennial {

// That of the default route, or else of any network, or else 127.0.0.1. Nothing is sent.
std::string own_address();

}  // namespace perennial
