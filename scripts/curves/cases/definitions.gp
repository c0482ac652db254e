\\ A BLS or BN curve by its definitions, in PARI's own arithmetic. write.ts sets the parameters:
\\ family, seed, p, r, b, uSquared, xiReal, degree (of the twist's field) and isMultiplicative.

k = 6 * degree;
xi = ffgen(Mod(1, p) * (('t^(degree / 2) - xiReal)^2 - uSquared), 't);
w = ffgen(Mod(1, p) * (('t^(k / 2) - xiReal)^2 - uSquared), 't);
u = xi^(degree / 2) - xiReal;
basis = [xi^0, u, xi, u * xi][1..degree];
toBasis = Mod(matconcat([Colrev(e.pol, degree) | e <- basis]), p)^-1;

\\ An element of Fp or of the twist's field, and its coefficients.
element(c) = if(#c == 1, Mod(c[1], p), basis * c~);
coefficients(a) = if(type(a) == "t_INTMOD", [lift(a)], lift(toBasis * Colrev(a.pol, degree))~);

direction = if(isMultiplicative, -1, 1);
curves = [ellinit([0, b], p), ellinit([0, b * xi^-direction])];
extendedCurve = ellinit([0, b], w);
untwist(Q) = vector(2, i, subst(Q[i].pol, 't, w^6) * w^(direction * (i + 1)));
twistedFrobenius(Q, n) = vector(2, i, Q[i]^(p^n) * xi^(direction * (i + 1) * (p^n - 1) / 6));

\\ The optimal ate pairing of the vector c, with r dividing the sum of c[i]·p^(i − 1), is this power of
\\ Tate's (Vercauteren, 2008/096, theorem 1). The library's final exponentiation adds a fixed factor.
ateExponent(c) =
{
  my(frobeniusPower = Mod((p^k - 1) / r, r) / (k * p^(k - 1)), m = Polrev(c, 't));
  lift(subst(m, 't, p) / r - frobeniusPower * subst(m', 't, p));
}
{
  tatePower = (p^k - 1) / r * if(family == "Bls",
    3 * ateExponent([seed, -1]),
    2 * seed * (6 * seed^2 + 3 * seed + 1) * ateExponent([6 * seed + 2, 1, -1, 1]));
}

\\ The coefficients of 1, w, … w⁵ in the pairing.
pairing(P, Q) =
{
  my(f = (elltatepairing(extendedCurve, untwist(Q), lift(P) * w^0, r)^tatePower).pol);
  vector(6, i, coefficients(sum(j = 0, degree - 1, polcoef(f, 6 * j + i - 1) * xi^j)));
}

\\ RFC 9380, sections 4.1 and 6.6.1.
sign0(a) = my(c = [e | e <- coefficients(a), e != 0]); if(#c, c[1] % 2, 0);
withSign(a, wanted) = if(sign0(a) == wanted, a, -a);
svdw(E, input) =
{
  my(g = (a -> a^3 + E.a6), z = input^0, n = 1);
  until(g(z) != 0 && issquare(-3 * z^2 / (4 * g(z))) && (issquare(g(z)) || issquare(g(-z / 2))),
    z = n * input^0; n = if(n > 0, -n, 1 - n));
  my(plus = 1 + input^2 * g(z), minus = 1 - input^2 * g(z));
  my(offset = withSign(sqrt(-3 * z^2 * g(z)), 0) * input / plus);
  my(candidates = [-z / 2 - offset, -z / 2 + offset, z - 4 * g(z) / (3 * z^2) * (plus / minus)^2]);
  my(a = [e | e <- candidates, issquare(g(e))][1]);
  [a, withSign(sqrt(g(a)), sign0(input))];
}

\\ The multiple that hashing takes in each group, as the coefficients of the powers of ψ.
{
  cofactors = if(family == "Bls",
    [[1 - seed], concat(vector(degree, i, (seed - 1) * seed^(degree - i) - (i == 1)), 2)],
    [[1], [seed, 3 * seed, seed, 1]]);
}
toGroup(group, inputs) =
{
  my(E = curves[group], P = [0], total = [0]);
  foreach(inputs, c, P = elladd(E, P, svdw(E, element(c))));
  for(i = 1, #cofactors[group], total = elladd(E, total, ellmul(E, if(i > 1, twistedFrobenius(P, i - 1), P), cofactors[group][i])));
  if(ellmul(E, total, r) != [0], error("a hash is outside its group"));
  total;
}

\\ Each result is a line of JSON: a list of elements, each a list of coefficients as text.
show(elements) = print([[Str(e) | e <- c] | c <- elements]);
showPoint(P) = show(apply(coefficients, P));
multiple(group, generator, n) = ellmul(curves[group], apply(element, generator), n);
