-- With no arguments, wrk repeats its URL. Otherwise it asks for PREFIX ID SUFFIX, for each line of a file of ids:
--   FILE PREFIX SUFFIX ESCAPE START LIMIT
-- ESCAPE stands for `%` in an id. START is the share of the file to skip. A LIMIT above 0 ends the run after that
-- many answers, and keeps the requests distinct when the ids run out.

local threads = {}
refused = 0

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  if not args[1] then return end
  local ids, prefix, suffix, escape = assert(io.open(args[1])), args[2], args[3], args[4]
  local start, limit = tonumber(args[5]), tonumber(args[6])
  local lap, answers = 0, 0
  ids:seek("set", math.floor(ids:seek("end") * start))
  if start > 0 then ids:read("*l") end

  local function escaped(byte) return string.format("%s%02X", escape, byte:byte()) end

  -- These two are defined only here, since wrk is faster when it need not call them.
  request = function()
    local id = ids:read("*l")
    if not id then
      ids:seek("set")
      id, lap = ids:read("*l"), lap + 1
    end
    local query = limit > 0 and lap > 0 and "?ranks=false&as_of=" .. 2100 + lap or ""
    return wrk.format("GET", prefix .. id:gsub("[^%w_-]", escaped) .. suffix .. query)
  end

  response = function(status)
    if status ~= 200 then refused = refused + 1 end
    answers = answers + 1
    if answers == limit then
      io.write("enough\n")
      io.flush()
      wrk.thread:stop()
    end
  end
end

function done(summary)
  local errors, others = summary.errors, 0
  for _, thread in ipairs(threads) do others = others + thread:get("refused") end
  io.write(string.format(
    "result %d %d %d %d\n", summary.requests, summary.duration,
    math.max(errors.status, others), errors.connect + errors.read + errors.write + errors.timeout
  ))
end
