//! Walking and querying the tree.

use hull_evm::Effect;

use super::{Arm, Block, Call, Class, Data, Expr, Function, Head, Name, Pattern, Program, Shape, Stmt, Ty};

/// The children of a statement, written once for both kinds of borrow.
macro_rules! children {
    ($expressions:ident, $blocks:ident, $iter:ident $(, $mut:tt)?) => {
        /// Its own expressions, without those of its blocks.
        pub(crate) fn $expressions(&$($mut)? self) -> Vec<&$($mut)? Expr> {
            match self {
                Self::Let { value, .. } => value.$iter().collect(),
                Self::Assign { target, value, .. } => vec![target, value],
                Self::Evaluate(value) | Self::Return(value) => vec![value],
                Self::If { condition, .. } | Self::For { condition, .. } => vec![condition],
                Self::Match { subjects, .. } => subjects.$iter().collect(),
                _ => Vec::new(),
            }
        }

        pub(crate) fn $blocks(&$($mut)? self) -> Vec<&$($mut)? Block> {
            match self {
                Self::If { then, otherwise, .. } => vec![then, otherwise],
                Self::Match { arms, .. } => arms.$iter().map(|arm| &$($mut)? arm.body).collect(),
                Self::For { init, step, body, .. } => vec![init, step, body],
                Self::Block(body) | Self::Assembly(body) | Self::Define(Function { body, .. }) => vec![body],
                _ => Vec::new(),
            }
        }
    };
}

impl Stmt {
    children!(expressions, blocks, iter);
    children!(expressions_mut, blocks_mut, iter_mut, mut);
}

impl Expr {
    /// Itself and everything in it, parents first.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = &Self> {
        preorder(vec![self], |expr| expr.args.iter().collect())
    }

    pub(crate) fn mentions(&self, variable: Name) -> bool {
        self.nodes().any(|node| node.head == Head::Variable(variable))
    }

    /// Applies `change` to every node, children first.
    pub(crate) fn rewrite(&mut self, change: &mut impl FnMut(&mut Self)) {
        self.args.iter_mut().for_each(|arg| arg.rewrite(change));
        change(self);
    }
}

impl Pattern {
    /// Applies `change` to every node, children first.
    pub(crate) fn rewrite(&mut self, change: &mut impl FnMut(&mut Self)) {
        if let Self::Is(_, parts) = self {
            parts.iter_mut().for_each(|part| part.rewrite(change));
        }
        change(self);
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = &Self> {
        preorder(vec![self], |pattern| match pattern {
            Self::Is(_, parts) => parts.iter().collect(),
            _ => Vec::new(),
        })
    }
}

impl Arm {
    /// The variables that its patterns bind.
    pub(crate) fn variables(&self) -> impl Iterator<Item = Name> {
        let nodes = self.patterns.iter().flat_map(Pattern::nodes);
        nodes.filter_map(|pattern| if let Pattern::Bind(name) = pattern { Some(*name) } else { None })
    }
}

impl Function {
    /// Its parameters, then every variable that its body declares.
    pub(crate) fn variables(&self) -> Vec<Name> {
        let declared = statements(&self.body).flat_map(|stmt| match stmt {
            Stmt::Let { name, .. } | Stmt::Allocate(name) => vec![*name],
            Stmt::Match { arms, .. } => arms.iter().flat_map(Arm::variables).collect(),
            Stmt::Define(function) => function.parameters.iter().map(|(name, _)| *name).collect(),
            _ => Vec::new(),
        });
        self.parameters.iter().map(|(name, _)| *name).chain(declared).collect()
    }
}

fn preorder<'a, T>(
    mut pending: Vec<&'a T>,
    children: fn(&'a T) -> Vec<&'a T>,
) -> impl Iterator<Item = &'a T> {
    std::iter::from_fn(move || {
        let next = pending.pop()?;
        pending.extend(children(next));
        Some(next)
    })
}

/// Every statement of a block, at any depth.
pub(crate) fn statements(block: &[Stmt]) -> impl Iterator<Item = &Stmt> {
    preorder(block.iter().collect(), |stmt| stmt.blocks().into_iter().flatten().collect())
}

/// Every expression node of a block, at any depth.
pub(crate) fn expressions(block: &[Stmt]) -> impl Iterator<Item = &Expr> {
    statements(block).flat_map(Stmt::expressions).flat_map(Expr::nodes)
}

/// Applies `change` to every statement of a block, at any depth, parents first.
pub(crate) fn rewrite_statements(block: &mut [Stmt], change: &mut impl FnMut(&mut Stmt)) {
    for stmt in block {
        change(stmt);
        stmt.blocks_mut().into_iter().for_each(|inner| rewrite_statements(inner, change));
    }
}

/// Applies `change` to every expression node of a block, at any depth.
pub(crate) fn rewrite_expressions(block: &mut [Stmt], change: &mut impl FnMut(&mut Expr)) {
    rewrite_statements(block, &mut |stmt| stmt.expressions_mut().into_iter().for_each(|e| e.rewrite(change)));
}

/// Whether control never passes from a statement to the next.
pub(crate) fn diverges(stmt: &Stmt) -> bool {
    match stmt {
        Stmt::Break | Stmt::Continue | Stmt::Return(_) => true,
        Stmt::Evaluate(Expr { head: Head::Builtin(builtin), .. }) => builtin.effect() == Effect::Exit,
        Stmt::If { .. } | Stmt::Match { .. } | Stmt::Block(_) | Stmt::Assembly(_) => {
            stmt.blocks().iter().all(|block| block.iter().any(diverges))
        }
        _ => false,
    }
}

impl Program {
    /// Every function and instance method.
    pub(crate) fn definitions(&self) -> impl Iterator<Item = &Function> {
        self.classes.iter().flat_map(|class| &class.instances).chain(&self.functions)
    }

    pub(crate) fn definitions_mut(&mut self) -> impl Iterator<Item = &mut Function> {
        self.classes.iter_mut().flat_map(|class| &mut class.instances).chain(&mut self.functions)
    }

    /// Every block, callers before callees and outer before inner.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = &Block> {
        let bodies = self.definitions().map(|function| &function.body).collect();
        preorder(bodies, |block| block.iter().flat_map(Stmt::blocks).collect())
    }

    /// The block at this place in [`Self::blocks`].
    pub(crate) fn block_mut(&mut self, index: usize) -> Option<&mut Block> {
        let mut pending: Vec<_> = self.definitions_mut().map(|function| &mut function.body).collect();
        for _ in 0..index {
            let passed = pending.pop()?;
            pending.extend(passed.iter_mut().flat_map(Stmt::blocks_mut));
        }
        pending.pop()
    }

    pub(crate) fn expressions(&self) -> impl Iterator<Item = &Expr> {
        self.definitions().flat_map(|function| expressions(&function.body))
    }

    /// Every transaction, the constructor's included.
    pub(crate) fn calls(&self) -> impl Iterator<Item = &Call> {
        self.constructor.iter().chain(self.runs.iter().flatten())
    }

    pub(crate) fn calls_mut(&mut self) -> impl Iterator<Item = &mut Call> {
        self.constructor.iter_mut().chain(self.runs.iter_mut().flatten())
    }

    pub(crate) fn function(&self, name: Name) -> Option<&Function> {
        self.functions.iter().find(|function| function.name == name)
    }

    pub(crate) fn data(&self, name: Name) -> Option<&Data> {
        self.data.iter().find(|data| data.name == name)
    }

    pub(crate) fn class(&self, name: Name) -> Option<&Class> {
        self.classes.iter().find(|class| class.name == name)
    }

    /// Every way to build a value of a type, with the types of its parts. Words have too many.
    pub(crate) fn shapes(&self, ty: &Ty) -> Vec<(Shape, Vec<Ty>)> {
        match ty {
            Ty::Bool => vec![(Shape::Bool(false), Vec::new()), (Shape::Bool(true), Vec::new())],
            Ty::Tuple(parts) => vec![(Shape::Tuple, parts.clone())],
            Ty::Data(data, argument) => (self.data(*data).iter().flat_map(|data| &data.variants))
                .map(|(variant, fields)| {
                    let fields = fields.iter().map(|field| field.instantiate(argument.as_deref()));
                    (Shape::Variant { data: *data, variant: *variant }, fields.collect())
                })
                .collect(),
            _ => Vec::new(),
        }
    }

    /// Whether `ty` belongs to `class`, where the type variable belongs to `bound`.
    pub(crate) fn belongs(&self, ty: &Ty, class: Name, bound: Option<Name>) -> bool {
        if *ty == Ty::Parameter {
            return std::iter::successors(bound, |&name| self.class(name)?.parent).any(|name| name == class);
        }
        self.class(class).iter().flat_map(|class| &class.instances).any(|instance| {
            let Some((_, head)) = instance.parameters.first() else { return false };
            let argument = head.argument_in(ty);
            head.instantiate(argument) == *ty
                && argument.zip(instance.bound).is_none_or(|(ty, class)| self.belongs(ty, class, bound))
        })
    }

    /// Drops the functions that no transaction can reach.
    pub(crate) fn drop_unreachable_functions(&mut self) {
        let called = |function: &Function| -> Vec<Name> {
            let callees = expressions(&function.body).filter_map(|expr| match expr.head {
                Head::Call(name) | Head::Selector(name) => Some(name),
                _ => None,
            });
            callees.collect()
        };
        let mut pending: Vec<_> = self.calls().map(|call| call.function).collect();
        pending.extend(self.classes.iter().flat_map(|class| &class.instances).flat_map(called));
        let mut reached = Vec::new();
        while let Some(name) = pending.pop() {
            if !reached.contains(&name) {
                reached.push(name);
                pending.extend(self.function(name).into_iter().flat_map(called));
            }
        }
        self.functions.retain(|function| reached.contains(&function.name));
    }
}
