local function dead_letter(stream, data, reason)
  call('XADD', 'dure:dead', 'MAXLEN', '~', 100000, '*', 'data', data, 'reason', reason, 'stream', stream)
end
