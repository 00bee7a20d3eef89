#include "go_asm.h"
#include "textflag.h"

DATA ones<>+0(SB)/8, $0x3f8000003f800000
DATA ones<>+8(SB)/8, $0x3f8000003f800000
GLOBL ones<>(SB), RODATA|NOPTR, $16

// The sign bits of the first and third lanes.
DATA signs<>+0(SB)/8, $0x80000000
DATA signs<>+8(SB)/8, $0x80000000
GLOBL signs<>(SB), RODATA|NOPTR, $16

// func projectSSE(spots []spot, firstX *float32, strideBytes uintptr, with *projector)
// It needs only SSE2, which every amd64 has. There must be at least one spot.
TEXT ·projectSSE(SB), NOSPLIT, $0-48
	MOVQ spots_base+0(FP), DI
	MOVQ spots_len+8(FP), CX
	MOVQ firstX+24(FP), SI
	MOVQ strideBytes+32(FP), R8
	MOVQ with+40(FP), AX

	MOVUPS projector_columns+0(AX), X4
	MOVUPS projector_columns+16(AX), X5
	MOVUPS projector_columns+32(AX), X6
	MOVUPS projector_columns+48(AX), X7
	MOVUPS projector_in(AX), X8
	MOVUPS projector_nearM(AX), X9
	MOVUPS projector_behind(AX), X10
	MOVUPS ones<>(SB), X11
	MOVUPS signs<>(SB), X12
	MOVSS  ones<>(SB), X13           // 1, 0, 0, 0

point:
	PREFETCHT0 512(SI)               // the rasteriser has emptied the caches
	MOVSS      0(SI), X0
	MOVSS      4(SI), X1
	MOVSS      8(SI), X2
	SHUFPS     $0, X0, X0
	SHUFPS     $0, X1, X1
	SHUFPS     $0, X2, X2
	MULPS      X4, X0
	MULPS      X5, X1
	MULPS      X6, X2
	ADDPS      X1, X0
	ADDPS      X2, X0
	ADDPS      X7, X0

	PSHUFD  $0xff, X0, X1
	MAXPS   X9, X1
	MOVAPS  X11, X2
	DIVPS   X1, X2                   // the nearness
	MOVLHPS X13, X0
	MULPS   X2, X0
	MOVUPS  X0, spot_x(DI)           // and y, the nearness, and 0 for the vertex

	PSHUFD   $0x50, X0, X1
	XORPS    X12, X1                 // -x, x, -y, y
	MOVAPS   X8, X3
	CMPPS    X1, X3, $1              // less than
	MOVMSKPS X3, AX                  // cutLeft to cutBottom
	MOVAPS   X10, X3
	CMPPS    X2, X3, $1
	MOVMSKPS X3, BX
	NEGL     BX
	ANDL     $const_cutBehind, BX
	ORL      BX, AX
	MOVB     AX, spot_cut(DI)

	ADDQ R8, SI
	ADDQ $spot__size, DI
	DECQ CX
	JNZ  point
	RET
