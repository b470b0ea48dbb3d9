-- One editing session, through Neovim's own commands. A failed assertion ends it with exit code 1.

local function wait_for(what, is_done)
  assert(vim.wait(60000, is_done, 10), 'gave up waiting for ' .. what)
end

local function line(number)
  return vim.fn.getline(number)
end

local function go_to(text)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search('\\V' .. text) > 0, 'cannot find ' .. text)
end

local function request(method, params)
  local answer = assert(vim.lsp.get_clients({ bufnr = 0 })[1]:request_sync(method, params, 60000, 0))
  return assert(answer.result, vim.inspect(answer))
end

-- About the place of the cursor.
local function ask(method)
  local params = vim.lsp.util.make_position_params(0, vim.lsp.get_clients({ bufnr = 0 })[1].offset_encoding)
  params.positions = { params.position }
  return request('textDocument/' .. method, params)
end

vim.cmd.edit('a.ptx')
wait_for('the missing semicolon', function() return #vim.diagnostic.get(0) == 1 end)
assert(vim.diagnostic.get(0)[1].lnum == 8)

go_to('add.s32')
vim.lsp.buf.code_action({ apply = true })
wait_for('the quick fix', function() return line(9) == 'add.s32 %r2, %r1, 1;' end)
wait_for('a clean file', function() return #vim.diagnostic.get(0) == 0 end)

go_to('0f3F8')
assert(ask('hover').contents.value:find('1.0', 1, true))

go_to('%r2')
vim.lsp.buf.definition()
wait_for('the jump to the declaration', function() return vim.fn.line('.') == 6 end)

go_to('ret;')
vim.cmd('normal! O@%p bra done;')
wait_for('the unknown label', function() return #vim.diagnostic.get(0) == 1 end)
vim.cmd('normal! odone:')
wait_for('a clean file', function() return #vim.diagnostic.get(0) == 0 end)

go_to('done;')
vim.lsp.buf.rename('finish')
wait_for('the rename', function() return line(11) == 'finish:' end)
wait_for('the colours', function()
  local token = (vim.lsp.semantic_tokens.get_at_pos(0, 8, 0) or {})[1]
  return token ~= nil and token.type == 'keyword'
end)

go_to('s32 %r2')
local labels = vim.tbl_map(function(item) return item.label end, ask('completion').items)
assert(vim.list_contains(labels, '.sat') and not vim.list_contains(labels, '.global'))

go_to('%r1, 1;')
assert(ask('signatureHelp').activeParameter == 1)
assert(ask('selectionRange')[1].parent.range.start.line == 8)
vim.lsp.buf.implementation()
wait_for('the jump to the writer', function() return vim.fn.line('.') == 8 end)

vim.lsp.inlay_hint.enable()
wait_for('the value of the float', function()
  local hint = vim.lsp.inlay_hint.get({ bufnr = 0 })[1]
  return hint ~= nil and hint.inlay_hint.label == '= 1.0'
end)

vim.fn.append(3, '.func f() { ret }')
go_to('ret;')
vim.cmd('normal! Ocall f')
wait_for('two missing semicolons', function() return #vim.diagnostic.get(0) == 2 end)
vim.lsp.buf.code_action({ apply = true, context = { only = { 'source.fixAll' }, diagnostics = {} } })
wait_for('a clean file', function() return #vim.diagnostic.get(0) == 0 end)

go_to('f()')
assert(request('callHierarchy/incomingCalls', { item = ask('prepareCallHierarchy')[1] })[1].from.name == 'k')
go_to('k()')
assert(request('callHierarchy/outgoingCalls', { item = ask('prepareCallHierarchy')[1] })[1].to.name == 'f')
assert(#request('workspace/symbol', { query = 'k' }) == 1)

vim.lsp.buf.format({ timeout_ms = 60000 })
vim.cmd.write()
