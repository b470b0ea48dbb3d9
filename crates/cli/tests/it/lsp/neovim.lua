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

local function ask(method)
  local client = vim.lsp.get_clients({ bufnr = 0 })[1]
  local params = vim.lsp.util.make_position_params(0, client.offset_encoding)
  local answer = assert(client:request_sync('textDocument/' .. method, params, 60000, 0))
  return assert(answer.result, vim.inspect(answer))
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

vim.lsp.buf.format({ timeout_ms = 60000 })
vim.cmd.write()
