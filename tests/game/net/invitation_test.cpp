#include "game/net/invitation.hpp"

#include "tests/support/catch.hpp"

namespace perennial::net {

TEST_CASE("a secret and an address are read as people type them") {
    for (const char* const typed : {"7R2M-9D4C-10XK", "7r2m9d4c10xk", " 7R2M 9D4C lOXK.\n",
                                    "７Ｒ２Ｍ–9D4C–IoXK", "\"7R2M-9D4C-10XK\""})
        CHECK(read_secret(typed).text() == "7R2M-9D4C-10XK");
    CHECK_THROWS_WITH(read_secret("7R2M-9D4C-10X"), mentions("this one has 11"));
    CHECK_THROWS_WITH(read_secret("7R2M-9D4C-10XA"), mentions("mistyped"));

    CHECK(read_endpoint(" 192.168.1.20\n") == Endpoint{"192.168.1.20", 47470});
    CHECK(read_endpoint("Study.local : 5000") == Endpoint{"study.local", 5000});
    const Invitation invitation{{"10.0.0.7", 5000}, read_secret("7R2M-9D4C-10XK")};
    const std::string link = invitation_link(invitation.host, invitation.secret);
    CHECK(link == "http://10.0.0.7:5000/#join=7R2M-9D4C-10XK");
    CHECK(read_endpoint(link) == invitation.host);
    CHECK(secret_in_link(link) == "7R2M-9D4C-10XK");
    CHECK(read_endpoint("http://10.0.0.7/") == Endpoint{"10.0.0.7", 80});
    CHECK_THROWS_WITH(read_endpoint("10.0.0.7:70000"), mentions("1 to 65535"));
    CHECK_THROWS_WITH(read_endpoint("fe80::1"), mentions("IPv6"));
    CHECK_THROWS_WITH(read_endpoint(""), mentions("looks like"));
}

}  // namespace perennial::net
