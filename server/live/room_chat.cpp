#include "live/room_chat.h"

#include <utility>

#include "live/stored_chat.h"

namespace gomoku::live {

using cluster::ChatLine;

RoomChat::RoomChat(const Resources& resources, room::RoomCode code, const room::Room& room,
                   const Audience& audience, std::vector<ChatLine> recent)
    : resources_(resources),
      code_(code),
      room_(room),
      audience_(audience),
      recent_(std::move(recent)),
      sender_(resources.loop, [this] { send_waiting(); }) {}

void RoomChat::say(const Member& sender, const room::Person& speaker, const protocol::Chat& chat,
                   const loop::Asker& asker, Callback<> done) {
  if (!room_.chat_open) return done(refuse(Code::chat_closed, "the host has closed the chat"));
  const Limits& limits = resources_.limits;
  const bool is_limited = !sender.seat && !room_.is_host(speaker.id) && !limits.lifted;
  if (is_limited && !allowance_.take(limits.room_chats_per_minute, resources_.loop.now()))
    return done(refuse(loop::too_many("chat messages in this room", limits.room_chats_per_minute)));

  const bool is_aside = !sender.seat && room_.is_playing() && room_.is_rated();
  resources_.store.write_for(asker, store_remark, code_, Remark{speaker.id, sender.seat, chat, is_aside})
      .start();
  ChatLine line{speaker.id, is_aside, protocol::encode_chat(speaker, sender.seat, chat)};
  resources_.cluster.pass_on_chat(code_, line);
  senders_.push_back(std::move(done));
  pass_on(std::move(line), /*may_wait=*/!sender.seat);
}

void RoomChat::pass_on(ChatLine line, bool may_wait) {
  waiting_.push_back(std::move(line));
  if (!may_wait || !audience_.is_crowd()) return send_waiting();
  if (!sender_.is_running()) sender_.start(kCrowdPeriod);
}

void RoomChat::send_waiting() {
  sender_.cancel();
  const std::vector<ChatLine> lines = std::exchange(waiting_, {});
  auto messages = std::make_shared<std::vector<std::string>>();
  for (const ChatLine& line : lines) messages->push_back(line.message);
  const SharedMessages for_crowd = audience_.is_crowd() ? std::move(messages) : nullptr;
  for (const Member* member : audience_.members()) {
    if (for_crowd && !is_player(*member)) {
      member->peer.send_in_crowd(for_crowd);
      continue;
    }
    for (const ChatLine& line : lines) {
      if (!line.is_aside || !is_player(*member)) member->peer.send(line.message);
    }
  }
  recent_.insert(recent_.end(), lines.begin(), lines.end());
  if (recent_.size() > kKeptChatLines) recent_.erase(recent_.begin(), recent_.end() - kKeptChatLines);
  for (const Callback<>& done : std::exchange(senders_, {})) done({});
}

bool RoomChat::is_player(const Member& member) const {
  // A player whose seat has moved to another phone may still be reading this one.
  return member.seat || room_.seat_owned_by(member.player());
}

void RoomChat::tell_recent(const Member& newcomer) const {
  const bool hides_asides = room_.is_playing() && is_player(newcomer);
  std::vector<protocol::Json> lines;
  for (const ChatLine& line : recent_) {
    if (!(line.is_aside && hides_asides) && !room_.has_removed(line.speaker)) lines.push_back({line.message});
  }
  if (!lines.empty()) newcomer.peer.send(protocol::encode_chat_history(lines));
}

void RoomChat::follow_changes(const players::Changes& changes) {
  std::erase_if(recent_, [&](const ChatLine& line) {
    const auto change = changes.find(line.speaker);
    return change != changes.end() && change->second.is_shut_out;
  });
}

}  // namespace gomoku::live
