// The loops of kernels.go for a block of cells at a time, with the same operations in the same order.
// In each, AX is the cell and BX the end of the span.

#include "go_asm.h"
#include "textflag.h"

// The bytes from a cell to its neighbours.
#define EAST 4
#define SOUTH (4*const_Side)

DATA numbers<>+0(SB)/4, $0x40800000  // 4
DATA numbers<>+4(SB)/4, $0x41a00000  // 20
DATA numbers<>+8(SB)/4, $0x2b8cbccc  // 1e-12
DATA numbers<>+12(SB)/4, $0x3f000000 // 0.5
DATA numbers<>+16(SB)/4, $0x40000000 // 2
DATA numbers<>+20(SB)/4, $0x3f800000 // 1
DATA numbers<>+24(SB)/4, $0x42fe0000 // 127
DATA numbers<>+28(SB)/4, $0x43008000 // 128.5
DATA numbers<>+32(SB)/4, $0x7fffffff // all but the sign
GLOBL numbers<>(SB), RODATA|NOPTR, $36

// func stepAVX2(next, now, open *grid, from, to int, w *stepWeights)
TEXT ·stepAVX2(SB), NOSPLIT, $0-48
	MOVQ         next+0(FP), DI
	MOVQ         now+8(FP), SI
	MOVQ         open+16(FP), DX
	MOVQ         from+24(FP), AX
	MOVQ         to+32(FP), BX
	MOVQ         w+40(FP), CX
	VBROADCASTSS stepWeights_level(CX), Y8
	VBROADCASTSS stepWeights_keep(CX), Y9
	VBROADCASTSS stepWeights_pull(CX), Y10
	VBROADCASTSS numbers<>+0(SB), Y11
	VBROADCASTSS numbers<>+4(SB), Y12
	VBROADCASTSS numbers<>+8(SB), Y13

loop:
	// Y0 = sides
	VMOVUPS (-SOUTH)(SI)(AX*4), Y0
	VADDPS  (SOUTH)(SI)(AX*4), Y0, Y0
	VMOVUPS (-EAST)(SI)(AX*4), Y1
	VADDPS  (EAST)(SI)(AX*4), Y1, Y1
	VADDPS  Y1, Y0, Y0

	// Y1 = corners
	VMOVUPS (-SOUTH-EAST)(SI)(AX*4), Y1
	VADDPS  (-SOUTH+EAST)(SI)(AX*4), Y1, Y1
	VMOVUPS (SOUTH-EAST)(SI)(AX*4), Y2
	VADDPS  (SOUTH+EAST)(SI)(AX*4), Y2, Y2
	VADDPS  Y2, Y1, Y1

	// Y0 = curve * pull
	VMOVUPS (SI)(AX*4), Y3
	VMULPS  Y11, Y0, Y0
	VADDPS  Y1, Y0, Y0
	VMULPS  Y12, Y3, Y1
	VSUBPS  Y1, Y0, Y0
	VMULPS  Y10, Y0, Y0

	VSUBPS  (DI)(AX*4), Y3, Y1
	VMULPS  Y9, Y1, Y1
	VMULPS  Y8, Y3, Y3
	VADDPS  Y1, Y3, Y3
	VADDPS  Y0, Y3, Y3
	VADDPS  Y13, Y3, Y3
	VMULPS  (DX)(AX*4), Y3, Y3
	VMOVUPS Y3, (DI)(AX*4)

	ADDQ $const_block, AX
	CMPQ AX, BX
	JLT  loop
	VZEROUPPER
	RET

// func dentAVX2(now, before, open *grid, from, to int, d *dent, rowOut, depthM float32)
TEXT ·dentAVX2(SB), NOSPLIT, $0-56
	MOVQ         now+0(FP), DI
	MOVQ         before+8(FP), SI
	MOVQ         open+16(FP), DX
	MOVQ         from+24(FP), AX
	MOVQ         to+32(FP), BX
	MOVQ         d+40(FP), CX
	VBROADCASTSS rowOut+48(FP), Y8
	VBROADCASTSS depthM+52(FP), Y9
	VBROADCASTSS numbers<>+12(SB), Y10
	VBROADCASTSS numbers<>+16(SB), Y11
	VBROADCASTSS numbers<>+20(SB), Y12

loop:
	// Y0 = out, Y1 = drop
	VADDPS dent_outs(CX), Y8, Y0
	VMULPS Y10, Y0, Y1
	VSUBPS Y11, Y1, Y1
	VMULPS Y0, Y1, Y1
	VADDPS Y12, Y1, Y1
	VMULPS dent_falls(CX), Y1, Y1
	VMULPS Y9, Y1, Y1
	VMULPS (DX)(AX*4), Y1, Y1

	VMOVUPS (DI)(AX*4), Y2
	VSUBPS  Y1, Y2, Y2
	VMOVUPS Y2, (DI)(AX*4)
	VMOVUPS (SI)(AX*4), Y2
	VSUBPS  Y1, Y2, Y2
	VMOVUPS Y2, (SI)(AX*4)

	ADDQ $(4*const_block), CX
	ADDQ $const_block, AX
	CMPQ AX, BX
	JLT  loop
	VZEROUPPER
	RET

// AT blends the heights before and now, at some bytes from the cell.
#define AT(offset, y) \
	VMOVUPS (offset)(DX)(AX*4), y;    \
	VSUBPS  (offset)(SI)(AX*4), y, y; \
	VMULPS  Y11, y, y;                \
	VADDPS  (offset)(SI)(AX*4), y, y

// SOFT turns each value into its byte, or into that of 0 on dry land. half is an offset in the encoding.
#define SOFT(half, y) \
	VANDPS       Y10, y, y;    \
	VANDPS       Y14, y, Y8;   \
	VBROADCASTSS half(CX), Y9; \
	VADDPS       Y9, Y8, Y8;   \
	VDIVPS       Y8, y, y;     \
	VMULPS       Y12, y, y;    \
	VADDPS       Y13, y, y;    \
	VCVTTPS2DQ   y, y

// PACK puts the bytes of Y6 in a channel of the texels in Y5.
#define PACK(channel) \
	VPSLLD $(8*channel), Y6, Y6; \
	VPOR   Y6, Y5, Y5

// func encodeAVX2(surface, lenses *texels, before, now, wet *grid, from, to int, e *encoding)
TEXT ·encodeAVX2(SB), NOSPLIT, $0-64
	MOVQ         surface+0(FP), DI
	MOVQ         lenses+8(FP), R8
	MOVQ         before+16(FP), SI
	MOVQ         now+24(FP), DX
	MOVQ         wet+32(FP), R9
	MOVQ         from+40(FP), AX
	MOVQ         to+48(FP), BX
	MOVQ         e+56(FP), CX
	VBROADCASTSS encoding_t(CX), Y11
	VBROADCASTSS numbers<>+24(SB), Y12
	VBROADCASTSS numbers<>+28(SB), Y13
	VBROADCASTSS numbers<>+32(SB), Y14

loop:
	// Y0 = here, Y1 = west, Y2 = east, Y3 = north, Y4 = south, Y10 = here != 0
	AT(0, Y0)
	AT(-EAST, Y1)
	AT(EAST, Y2)
	AT(-SOUTH, Y3)
	AT(SOUTH, Y4)
	VXORPS Y10, Y10, Y10
	VCMPPS $4, Y10, Y0, Y10

	VSUBPS  Y1, Y2, Y5
	SOFT(encoding_slope, Y5)
	VSUBPS  Y3, Y4, Y6
	SOFT(encoding_slope, Y6)
	PACK(1)
	VMOVAPS Y0, Y6
	SOFT(encoding_height, Y6)
	PACK(2)
	VMOVUPS (R9)(AX*4), Y6
	SOFT(encoding_height, Y6)
	PACK(3)
	VMOVDQU Y5, (DI)(AX*4)

	TESTQ R8, R8
	JZ    next

	VADDPS  Y0, Y0, Y0
	VADDPS  Y2, Y1, Y5
	VSUBPS  Y0, Y5, Y5
	SOFT(encoding_curve, Y5)
	VADDPS  Y4, Y3, Y6
	VSUBPS  Y0, Y6, Y6
	SOFT(encoding_curve, Y6)
	PACK(1)
	AT(-SOUTH-EAST, Y6)
	AT(SOUTH+EAST, Y1)
	AT(-SOUTH+EAST, Y2)
	AT(SOUTH-EAST, Y3)
	VADDPS  Y1, Y6, Y6
	VSUBPS  Y2, Y6, Y6
	VSUBPS  Y3, Y6, Y6
	SOFT(encoding_twist, Y6)
	PACK(2)
	VMOVDQU Y5, (R8)(AX*4)

next:
	ADDQ $const_block, AX
	CMPQ AX, BX
	JLT  loop
	VZEROUPPER
	RET
