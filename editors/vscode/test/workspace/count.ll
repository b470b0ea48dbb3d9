define i32 @count(i32 %x) {
  %bits = call i32 asm "popc.s32 $0, $1;", "=r,r"(i32 %x)
  ret i32 %bits
}
