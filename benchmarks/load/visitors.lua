-- One visitor for each wrk thread, who holds one conversation after another.
-- Arguments: the channel (web or rest), a name for the run, the pause in ms, and a file with a
-- conversation a line, as tab-separated JSON strings. Prints a line for each response.

local ffi = require("ffi")
ffi.cdef([[
  struct timeval { long seconds, microseconds; };
  int gettimeofday(struct timeval *, void *);
]])

local function now()
  local time = ffi.new("struct timeval")
  ffi.C.gettimeofday(time, nil)
  return tonumber(time.seconds) + tonumber(time.microseconds) / 1e6
end

local threads = 0

function setup(thread)
  threads = threads + 1
  thread:set("visitor", threads)
end

local channel, run, pause
local scripts, headers = {}, {}
local conversation, turn, attempts = 0, 1, 0
local script, token, sent

local function next_conversation()
  conversation, turn, token = conversation + 1, 1, nil
  script = scripts[math.random(#scripts)]
end

local function sender()
  return string.format("%s-%d-%d", run, visitor, conversation)
end

local function message_id()
  return sender() .. "-" .. turn
end

function init(args)
  channel, run, pause = args[1], args[2], tonumber(args[3])
  for line in io.lines(args[4]) do
    local texts = {}
    for text in line:gmatch("[^\t]+") do table.insert(texts, text) end
    table.insert(scripts, texts)
  end
  headers["X-Forwarded-For"] = string.format("2001:db8:%x::1", visitor)
  io.stdout:setvbuf("line")
  math.randomseed(visitor)
  next_conversation()
end

function delay()
  return pause * 2 * math.random()
end

function request()
  sent, attempts = now(), attempts + 1
  if channel == "rest" then
    local body = string.format('{"sender":"%s","message":%s}', sender(), script[turn])
    return wrk.format("POST", "/webhooks/rest/webhook", headers, body)
  elseif not token then
    return wrk.format("POST", "/webhooks/faqdesk/conversation", headers, "")
  end
  -- Like the widget, it repeats a failed message under the same id.
  local body = string.format('{"token":"%s","id":"%s","retry":%s,"text":%s}',
    token, message_id(), tostring(attempts > 1), script[turn])
  return wrk.format("POST", "/webhooks/faqdesk/message", headers, body)
end

function response(status, _, body)
  local opening = channel == "web" and not token
  io.write(string.format(
    '{"visitor":%d,"sent":%f,"received":%f,"token":"%s","id":"%s","text":%s,"status":%d}\t%s\n',
    visitor, sent, now(), token or "", message_id(), opening and "null" or script[turn], status,
    (body:gsub("[\r\n]", " "))))
  if status ~= 200 then return end
  attempts = 0
  if opening then
    token = body:match('"token":"(.-)"')
  elseif turn < #script then
    turn = turn + 1
  else
    next_conversation()
  end
end

function done(summary)
  local errors = summary.errors
  print("unanswered " .. errors.connect + errors.read + errors.write + errors.timeout)
end
