// Visits the members of a struct that BOOST_DESCRIBE_STRUCT lists.
#pragma once

#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <string_view>

namespace gomoku {

/// Calls `visit(name, pointer to member)` for each, in the order of the list.
template <class Struct, class Visit>
void for_each_member(Visit visit) {
  using Members = boost::describe::describe_members<Struct, boost::describe::mod_public>;
  boost::mp11::mp_for_each<Members>(
      [&](auto member) { visit(std::string_view(member.name), member.pointer); });
}

}  // namespace gomoku
