package sandbox

import (
	"fmt"
	"math/big"
	"slices"

	"go.starlark.net/syntax"
)

const (
	deepestSyntax = 500
	// largestFunction bounds the expressions in a function, and so the frame that each call of it allocates.
	largestFunction = 5000
)

// rewriter puts checks into a syntax tree.
type rewriter struct {
	temporaries int
	depth       int
	expressions int
	err         error
}

func rewrite(file *syntax.File) error {
	var r rewriter
	file.Stmts = r.block(file.Stmts)
	return r.err
}

func (r *rewriter) refuse(at syntax.Position, message string) {
	if r.err == nil {
		r.err = syntax.Error{Pos: at, Msg: message}
	}
}

func call(check string, at syntax.Position, args ...syntax.Expr) syntax.Expr {
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: check}, Lparen: at, Args: args, Rparen: at}
}

func (r *rewriter) block(statements []syntax.Stmt) (rewritten []syntax.Stmt) {
	for _, statement := range statements {
		switch s := statement.(type) {
		case *syntax.AssignStmt:
			rewritten = append(rewritten, r.assignment(s)...)
		case *syntax.DefStmt:
			r.function(s.Def, func() {
				r.arguments(s.Params, false)
				s.Body = r.block(s.Body)
			})
		case *syntax.ExprStmt:
			s.X = r.expr(s.X)
		case *syntax.IfStmt:
			s.Cond = r.expr(s.Cond)
			s.True = r.block(s.True)
			s.False = r.block(s.False)
		case *syntax.ForStmt:
			r.target(s.Vars)
			s.X = r.expr(s.X)
			s.Body = r.block(s.Body)
		case *syntax.WhileStmt:
			s.Cond = call(lineCheck, s.While, r.expr(s.Cond))
			s.Body = r.block(s.Body)
		case *syntax.ReturnStmt:
			s.Result = r.expr(s.Result)
		}
		rewritten = append(rewritten, statement)
	}
	return rewritten
}

func (r *rewriter) function(at syntax.Position, body func()) {
	before := r.expressions
	body()
	if r.expressions-before > largestFunction {
		r.refuse(at, "this function is too long; split it")
	}
}

// assignment turns x += y into x += check(x, y). It returns the statements that must come first, so that what the
// target is made of is still evaluated once.
func (r *rewriter) assignment(s *syntax.AssignStmt) (first []syntax.Stmt) {
	op, grows := inPlace[s.Op]
	safe := !grows || staysSmall(op, nil, s.RHS)
	r.target(s.LHS)
	s.RHS = r.expr(s.RHS)
	if safe {
		return nil
	}
	hold := func(value *syntax.Expr) syntax.Expr {
		r.temporaries++
		name := func() syntax.Expr {
			return &syntax.Ident{NamePos: s.OpPos, Name: fmt.Sprint(checkPrefix, r.temporaries)}
		}
		first = append(first, &syntax.AssignStmt{OpPos: s.OpPos, Op: syntax.EQ, LHS: name(), RHS: *value})
		*value = name()
		return name()
	}
	var current syntax.Expr
	switch target := unwrap(s.LHS).(type) {
	case *syntax.Ident:
		current = &syntax.Ident{NamePos: target.NamePos, Name: target.Name}
	case *syntax.DotExpr:
		current = &syntax.DotExpr{X: hold(&target.X), Dot: target.Dot, NamePos: target.NamePos, Name: target.Name}
	case *syntax.IndexExpr:
		current = &syntax.IndexExpr{X: hold(&target.X), Lbrack: target.Lbrack, Y: hold(&target.Y), Rbrack: target.Rbrack}
	default:
		return nil // the resolver refuses it
	}
	s.RHS = call(operatorCheck(s.Op), s.OpPos, current, s.RHS)
	return first
}

func (r *rewriter) target(e syntax.Expr) {
	switch e := unwrap(e).(type) {
	case *syntax.DotExpr:
		e.X = r.expr(e.X)
	case *syntax.IndexExpr:
		r.expr(e)
	case *syntax.ListExpr:
		r.targets(e.List)
	case *syntax.TupleExpr:
		r.targets(e.List)
	default:
		r.expressions++
	}
}

func (r *rewriter) targets(list []syntax.Expr) {
	for _, item := range list {
		r.target(item)
	}
}

func (r *rewriter) expr(e syntax.Expr) syntax.Expr {
	r.expressions++
	r.depth++
	defer func() { r.depth-- }()
	if r.depth > deepestSyntax && e != nil {
		r.refuse(syntax.Start(e), "this expression is too long; split it")
		return e
	}
	switch e := e.(type) {
	case *syntax.Literal:
		if n, is := e.Value.(*big.Int); is && n.BitLen() > mostBits {
			r.refuse(e.TokenPos, errHugeNumber.Error())
		}
	case *syntax.ParenExpr:
		e.X = r.expr(e.X)
	case *syntax.UnaryExpr:
		e.X = r.expr(e.X)
	case *syntax.BinaryExpr:
		return r.binary(e)
	case *syntax.CondExpr:
		r.each(&e.Cond, &e.True, &e.False)
	case *syntax.CallExpr:
		e.Fn = r.expr(e.Fn)
		r.arguments(e.Args, true)
	case *syntax.DotExpr:
		e.X = r.expr(e.X)
		if slices.Contains(methodNames, e.Name.Name) {
			return call(methodCheck, e.Dot, e)
		}
	case *syntax.IndexExpr:
		e.X = r.expr(e.X)
		e.Y = r.key(e.Y, e.Lbrack)
	case *syntax.SliceExpr:
		r.each(&e.X, &e.Lo, &e.Hi, &e.Step)
		return call(madeCheck, e.Lbrack, e)
	case *syntax.ListExpr:
		r.list(e.List)
	case *syntax.TupleExpr:
		r.list(e.List)
	case *syntax.DictExpr:
		r.list(e.List)
		return call(madeCheck, e.Lbrace, e)
	case *syntax.DictEntry:
		e.Key = r.key(e.Key, e.Colon)
		e.Value = r.expr(e.Value)
	case *syntax.Comprehension:
		r.comprehension(e)
		return call(madeCheck, e.Lbrack, e)
	case *syntax.LambdaExpr:
		r.function(e.Lambda, func() {
			r.arguments(e.Params, false)
			e.Body = r.expr(e.Body)
		})
	}
	return e
}

func (r *rewriter) each(expressions ...*syntax.Expr) {
	for _, e := range expressions {
		*e = r.expr(*e)
	}
}

func (r *rewriter) list(items []syntax.Expr) {
	for i := range items {
		items[i] = r.expr(items[i])
	}
}

// key charges for hashing an index.
func (r *rewriter) key(e syntax.Expr, at syntax.Position) syntax.Expr {
	if isShortLiteral(e) {
		return r.expr(e)
	}
	return call(visitCheck, at, r.expr(e))
}

// arguments rewrites those of a call, or a function's parameters.
func (r *rewriter) arguments(list []syntax.Expr, ofCall bool) {
	for i, argument := range list {
		named, isBinary := argument.(*syntax.BinaryExpr)
		spread, isUnary := argument.(*syntax.UnaryExpr)
		switch {
		case isBinary && named.Op == syntax.EQ:
			named.Y = r.expr(named.Y)
		case isUnary && (spread.Op == syntax.STAR || spread.Op == syntax.STARSTAR) && ofCall:
			spread.X = call(spreadCheck, spread.OpPos, r.expr(spread.X))
		default:
			list[i] = r.expr(argument)
		}
	}
}

func (r *rewriter) comprehension(e *syntax.Comprehension) {
	for _, clause := range e.Clauses {
		switch clause := clause.(type) {
		case *syntax.ForClause:
			r.target(clause.Vars)
			clause.X = r.expr(clause.X)
		case *syntax.IfClause:
			clause.Cond = r.expr(clause.Cond)
		}
	}
	e.Body = r.expr(e.Body)
}

func (r *rewriter) binary(e *syntax.BinaryExpr) syntax.Expr {
	checked := slices.Contains(searching, e.Op)
	if slices.Contains(growing, e.Op) {
		checked = !staysSmall(e.Op, e.X, e.Y)
	} else if slices.Contains(comparisons, e.Op) {
		checked = !isShortLiteral(e.X) && !isShortLiteral(e.Y)
	}
	r.each(&e.X, &e.Y)
	if checked {
		return call(operatorCheck(e.Op), e.OpPos, e.X, e.Y)
	}
	return e
}

// staysSmall reports whether an operation can only give a number of ordinary size, as x * 0.9 and n + 1 do.
// Those need no check, which keeps the usual arithmetic fast.
func staysSmall(op syntax.Token, x, y syntax.Expr) bool {
	const levels = 6
	floats := isFloat(x, levels) || isFloat(y, levels)
	switch op {
	case syntax.PLUS, syntax.MINUS:
		return floats || isToken(x, syntax.INT) || isToken(y, syntax.INT)
	case syntax.STAR:
		return floats
	default:
		return false
	}
}

func isToken(e syntax.Expr, token syntax.Token) bool {
	literal, is := unwrap(e).(*syntax.Literal)
	return is && literal.Token == token
}

// isFloat reports whether an expression gives a float or fails, as x * 0.9 + y does. It looks only some levels deep.
func isFloat(e syntax.Expr, levels int) bool {
	binary, is := unwrap(e).(*syntax.BinaryExpr)
	if !is || levels == 0 {
		return isToken(e, syntax.FLOAT)
	}
	switch binary.Op {
	case syntax.SLASH:
		return true
	case syntax.PLUS, syntax.MINUS, syntax.STAR:
		return isFloat(binary.X, levels-1) || isFloat(binary.Y, levels-1)
	default:
		return false
	}
}

func isShortLiteral(e syntax.Expr) bool {
	literal, is := unwrap(e).(*syntax.Literal)
	return is && len(literal.Raw) <= 2*bytesPerStep
}

func unwrap(e syntax.Expr) syntax.Expr {
	if paren, is := e.(*syntax.ParenExpr); is {
		return unwrap(paren.X)
	}
	return e
}
