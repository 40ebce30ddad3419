//! Clauses, gates and counters on top of the SAT solver.

use std::ops::Not;

use batsat::{Callbacks, ClauseKind, Solver, SolverInterface, SolverOpts, Var, lbool};

use crate::budget::{GaveUp, Meter};
use crate::panel::costs;

/// The most clauses in a formula, where a variable counts as two. It keeps the solver near 200 MB.
const MAX_SIZE: u64 = 3_000_000;

/// A literal. Variable 0 is always true, so the constants `TRUE` and `FALSE` are literals too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lit(u32);

pub const TRUE: Lit = Lit(0);
pub const FALSE: Lit = Lit(1);

impl Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl Lit {
    /// The literal that says this one has the given value.
    pub fn is(self, value: bool) -> Self {
        if value { self } else { !self }
    }

    fn inner(self) -> batsat::Lit {
        batsat::Lit::new(Var::unsafe_from_idx(self.0 / 2), self.0.is_multiple_of(2))
    }
}

/// A number in unary: entry `k` says that it is more than `k`.
#[derive(Clone, Default)]
pub struct Number(Vec<Lit>);

impl Number {
    pub fn at_least(&self, least: usize) -> Lit {
        if least == 0 { TRUE } else { self.0.get(least - 1).copied().unwrap_or(FALSE) }
    }

    pub fn at_most(&self, most: usize) -> Lit {
        !self.at_least(most + 1)
    }
}

/// Charges the solver's work to the meter, and stops the solver when the meter runs out.
struct Charge<'a> {
    meter: &'a Meter,
    per_conflict: u64,
}

impl Callbacks for Charge<'_> {
    fn on_new_clause(&mut self, _: &[batsat::Lit], _: ClauseKind) {
        // A failure can be ignored here, because the solver calls `stop` next, which fails too.
        _ = self.meter.spend(self.per_conflict);
    }

    /// Called before each decision.
    fn stop(&self) -> bool {
        self.meter.spend(costs::DECISION).is_err()
    }
}

pub struct Formula<'a> {
    solver: Solver<Charge<'a>>,
    clause: Vec<batsat::Lit>,
    /// How many clauses the meter has been charged for.
    charged: u64,
    /// How many clauses and variables callers have tried to add.
    additions: u64,
    /// The formula grew too large, or the time ran out. It then ignores additions and is never
    /// solved, so the loops that add to it need not check for that.
    is_abandoned: bool,
}

impl<'a> Formula<'a> {
    pub fn new(meter: &'a Meter) -> Self {
        // Faster decay and more restarts than the defaults save a quarter of the time.
        let options = SolverOpts { var_decay: 0.9, restart_first: 25, ..SolverOpts::default() };
        let solver = Solver::new(options, Charge { meter, per_conflict: 0 });
        let mut formula =
            Self { solver, clause: Vec::new(), charged: 0, additions: 0, is_abandoned: false };
        formula.fresh();
        formula.solver.add_clause_reuse(&mut vec![TRUE.inner()]);
        formula
    }

    /// Charges the meter for the new clauses. Gives up if the formula is abandoned.
    pub fn charge(&mut self) -> Result<(), GaveUp> {
        let clauses = self.solver.num_clauses();
        let fresh = clauses.saturating_sub(self.charged);
        self.solver.cb().meter.spend(costs::BATCH + costs::CLAUSE * fresh)?;
        self.charged = clauses;
        if self.is_abandoned { Err(GaveUp) } else { Ok(()) }
    }

    /// Whether one more clause or variable may be added. It checks the limits only now and then.
    fn has_room(&mut self) -> bool {
        self.additions += 1;
        if self.additions.is_multiple_of(4096) && !self.is_abandoned {
            let size = self.solver.num_clauses() + 2 * u64::from(self.solver.num_vars());
            self.is_abandoned = size > MAX_SIZE || self.solver.cb().meter.has_stopped();
        }
        !self.is_abandoned
    }

    pub fn solve(&mut self) -> Result<bool, GaveUp> {
        self.charge()?;
        self.solver.cb_mut().per_conflict =
            costs::CONFLICT + costs::CONFLICT_PER_VARIABLE * u64::from(self.solver.num_vars());
        let result = self.solver.solve_limited(&[]);
        if result == lbool::UNDEF { Err(GaveUp) } else { Ok(result == lbool::TRUE) }
    }

    /// Whether a literal is true in the last model.
    pub fn holds(&self, lit: Lit) -> bool {
        self.solver.value_lit(lit.inner()) == lbool::TRUE
    }

    /// Makes a new variable.
    pub fn fresh(&mut self) -> Lit {
        if self.has_room() { Lit(2 * self.solver.new_var_default().idx()) } else { TRUE }
    }

    /// Adds a clause: at least one of the literals holds.
    pub fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        if !self.has_room() {
            return;
        }
        self.clause.clear();
        for lit in clause {
            if lit == TRUE {
                return;
            }
            self.clause.push(lit.inner());
        }
        self.solver.add_clause_reuse(&mut self.clause);
    }

    /// States that if all the conditions hold, so does at least one of the consequences.
    pub fn implies(
        &mut self,
        conditions: impl IntoIterator<Item = Lit>,
        consequences: impl IntoIterator<Item = Lit>,
    ) {
        self.add(conditions.into_iter().map(Lit::not).chain(consequences));
    }

    /// States that the literals do not all hold.
    pub fn forbid(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.implies(lits, []);
    }

    /// Returns a literal equal to the OR of these. `all` and `both` give AND, and `differ` XOR.
    pub fn any(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        let mut lits: Vec<Lit> = lits.into_iter().filter(|&lit| lit != FALSE).collect();
        lits.dedup();
        if lits.contains(&TRUE) {
            return TRUE;
        }
        if lits.len() < 2 {
            return lits.pop().unwrap_or(FALSE);
        }
        let any = self.fresh();
        for &lit in &lits {
            self.implies([lit], [any]);
        }
        self.implies([any], lits);
        any
    }

    pub fn all(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        !self.any(lits.into_iter().map(Lit::not))
    }

    pub fn both(&mut self, a: Lit, b: Lit) -> Lit {
        self.all([a, b])
    }

    pub fn differ(&mut self, a: Lit, b: Lit) -> Lit {
        if a == FALSE || b == FALSE {
            return self.any([a, b]);
        }
        let differ = self.fresh();
        self.equal_if(!a, differ, b);
        self.equal_if(a, differ, !b);
        differ
    }

    pub fn equal_if(&mut self, condition: Lit, a: Lit, b: Lit) {
        self.implies([condition, a], [b]);
        self.implies([condition, b], [a]);
    }

    /// States that at most one literal holds. It forbids each pair within a group of five, and puts
    /// the OR of a full group into the next, which keeps the number of clauses linear.
    pub fn at_most_one(&mut self, lits: &[Lit]) {
        let mut group = Vec::new();
        for &lit in lits.iter().filter(|&&lit| lit != FALSE) {
            if group.len() == 5 {
                group = vec![self.any(group)];
            }
            for &earlier in &group {
                self.forbid([earlier, lit]);
            }
            group.push(lit);
        }
    }

    pub fn exactly_one(&mut self, lits: &[Lit]) {
        self.at_most_one(lits);
        self.add(lits.iter().copied());
    }

    /// Counts the literals that hold, up to `cap`.
    pub fn count(&mut self, lits: &[Lit], cap: usize) -> Number {
        let terms: Vec<(Lit, usize)> = lits.iter().map(|&lit| (lit, 1)).collect();
        self.sum(&terms, cap)
    }

    /// Adds up the weights of the literals that hold, up to `cap`, with a totalizer encoding.
    pub fn sum(&mut self, terms: &[(Lit, usize)], cap: usize) -> Number {
        let (first, second) = match terms {
            [] | [(FALSE, _)] => return Number::default(),
            &[(lit, weight)] => return Number(vec![lit; weight.min(cap)]),
            _ => terms.split_at(terms.len() / 2),
        };
        let (a, b) = (self.sum(first, cap), self.sum(second, cap));
        self.plus(a, b, cap)
    }

    /// Adds two numbers, up to `cap`.
    pub fn plus(&mut self, a: Number, b: Number, cap: usize) -> Number {
        if a.0.is_empty() || b.0.is_empty() {
            return if a.0.is_empty() { b } else { a };
        }
        // Only the sums that can occur get a variable of their own.
        let values = |n: &Number| -> Vec<usize> {
            (0..=n.0.len()).filter(|&k| n.at_least(k) != n.at_least(k + 1)).collect()
        };
        let (a_values, b_values) = (values(&a), values(&b));
        let mut occurs = vec![false; cap + 1];
        for i in &a_values {
            for j in &b_values {
                occurs[cap.min(i + j)] = true;
            }
        }
        let mut sum = Number::default();
        for value in (0..=cap).filter(|&value| occurs[value]) {
            let is_least = value == cap.min(a_values[0] + b_values[0]);
            let lit = if is_least { TRUE } else { self.fresh() };
            sum.0.resize(value, lit);
        }
        for &i in &a_values {
            if self.is_abandoned {
                break;
            }
            for &j in &b_values {
                // Lower bounds add up, and so do upper bounds.
                self.implies([a.at_least(i), b.at_least(j)], [sum.at_least(cap.min(i + j))]);
                if i + j >= cap {
                    break;
                }
                self.implies([a.at_most(i), b.at_most(j)], [sum.at_most(i + j)]);
            }
        }
        sum
    }

    /// States that if the condition holds, `a` is at most `b`.
    pub fn at_most_if(&mut self, condition: Lit, a: &Number, b: &Number) {
        for least in 1..=a.0.len() {
            self.implies([condition, a.at_least(least)], [b.at_least(least)]);
        }
    }

    pub fn same_if(&mut self, condition: Lit, a: &Number, b: &Number) {
        self.at_most_if(condition, a, b);
        self.at_most_if(condition, b, a);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::time::Duration;

    use super::*;
    use crate::budget::Budget;

    #[test]
    fn a_formula_stops_growing_once_the_time_is_up() {
        let meter = Meter::new(&Budget::new(Duration::ZERO, Arc::default()));
        let mut formula = Formula::new(&meter);
        let lits: Vec<Lit> = (0..100_000).map(|_| formula.fresh()).collect();
        formula.exactly_one(&lits);
        assert!(formula.solver.num_vars() < 5000 && formula.solver.num_clauses() < 5000);
        assert_eq!(formula.solve(), Err(GaveUp));
    }
}
