// The failures that a person can cause, and is told about.
#pragma once

#include <stdexcept>

namespace perennial {

// Input that cannot be used. The message names the cause, in words meant for the player.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// A generator spent its budget. The message says which parameter to loosen.
class GenerationFailed : public BadInput {
public:
    using BadInput::BadInput;
};

// Work was abandoned because its stop token asked for that.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

}  // namespace perennial
