#include "api/target.h"

#include <algorithm>
#include <boost/url/url.hpp>

#include "base/words.h"

namespace gomoku::api {

std::optional<std::string> Target::parameter(std::string_view name) const {
  const auto found = std::ranges::find(parameters, name, &std::pair<std::string, std::string>::first);
  return found != parameters.end() ? std::optional(found->second) : std::nullopt;
}

Expected<Target> parse_target(std::string_view text) {
  // Browsers leave characters such as [ and | unescaped. The strict parser refuses those; the setters escape
  // them.
  const auto path = boost::urls::make_pct_string_view(take_until('?', text));
  const auto query = boost::urls::make_pct_string_view(text);
  if (!path || !query)
    return refuse(Code::bad_message, "a % in the address must be followed by two hex digits");
  boost::urls::url url;
  url.set_encoded_path(*path).set_encoded_query(*query);
  Target target{path->decode(), {url.segments().begin(), url.segments().end()}};
  for (const auto& parameter : url.params()) {
    if (parameter.has_value) target.parameters.emplace_back(parameter.key, parameter.value);
  }
  return target;
}

}  // namespace gomoku::api
