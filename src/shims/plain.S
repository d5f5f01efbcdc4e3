/* The plain names of BLAS, LAPACK and LAPACKE, which the build lists in dense_names.inc. Their signatures are not known
 * here, so each jumps through a slot with its arguments untouched. A slot starts at `first_call`, which has
 * bind_plain_name in bind.c fill it in. */

#if defined(__x86_64__)

.macro jump_through slot
    leaq \slot(%rip), %r11
    jmp *(%r11)
.endm

/* %r11 points to the slot. */
    .text
    .type first_call, %function
first_call:
    .cfi_startproc
    subq $184, %rsp
    .cfi_adjust_cfa_offset 184
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    movaps %xmm\n, 16 * \n(%rsp)
    .endr
    movq %rdi, 128(%rsp)
    movq %rsi, 136(%rsp)
    movq %rdx, 144(%rsp)
    movq %rcx, 152(%rsp)
    movq %r8, 160(%rsp)
    movq %r9, 168(%rsp)
    movq %r11, %rdi
    call bind_plain_name
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    movaps 16 * \n(%rsp), %xmm\n
    .endr
    movq 128(%rsp), %rdi
    movq 136(%rsp), %rsi
    movq 144(%rsp), %rdx
    movq 152(%rsp), %rcx
    movq 160(%rsp), %r8
    movq 168(%rsp), %r9
    addq $184, %rsp
    .cfi_adjust_cfa_offset -184
    jmp *%rax
    .cfi_endproc

#elif defined(__aarch64__)

.macro jump_through slot
    adrp x16, \slot
    add x16, x16, :lo12:\slot
    ldr x17, [x16]
    br x17
.endm

/* x16 points to the slot. */
    .text
    .p2align 2
    .type first_call, %function
first_call:
    .cfi_startproc
    stp x29, x30, [sp, -224]!
    .cfi_def_cfa_offset 224
    .cfi_offset x29, -224
    .cfi_offset x30, -216
    mov x29, sp
    stp x0, x1, [sp, 16]
    stp x2, x3, [sp, 32]
    stp x4, x5, [sp, 48]
    stp x6, x7, [sp, 64]
    str x8, [sp, 80]
    stp q0, q1, [sp, 96]
    stp q2, q3, [sp, 128]
    stp q4, q5, [sp, 160]
    stp q6, q7, [sp, 192]
    mov x0, x16
    bl bind_plain_name
    mov x17, x0
    ldp x0, x1, [sp, 16]
    ldp x2, x3, [sp, 32]
    ldp x4, x5, [sp, 48]
    ldp x6, x7, [sp, 64]
    ldr x8, [sp, 80]
    ldp q0, q1, [sp, 96]
    ldp q2, q3, [sp, 128]
    ldp q4, q5, [sp, 160]
    ldp q6, q7, [sp, 192]
    ldp x29, x30, [sp], 224
    .cfi_def_cfa_offset 0
    .cfi_restore x29
    .cfi_restore x30
    br x17
    .cfi_endproc

#endif

/* Exports `symbol`, which is the system's or libinvar_blas's, under each of `names`. The slot is bind.c's `plain_name`. */
.macro routine symbol, names:vararg
    .data
    .p2align 3
.Lslot_\symbol:
    .quad first_call, .Ltext_\symbol
    .section .rodata
.Ltext_\symbol:
    .asciz "\symbol"
    .text
    .p2align 4
    .irp name, \names
    .globl \name
    .type \name, %function
    .size \name, .Lend_\symbol - \name
\name:
    .endr
    jump_through .Lslot_\symbol
.Lend_\symbol:
.endm

#include "dense_names.inc"

    .section .note.GNU-stack, "", %progbits
