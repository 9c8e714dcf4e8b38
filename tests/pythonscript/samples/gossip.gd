extends Node

signal told(news)

var secret = 7
var nothing = null


func add(a, b):
	return a + b


func make_hero():
	var hero = load("res://tests/pythonscript/samples/hero.py").new("Ada")
	hero.health = 3
	return hero


func question(hero):
	return [hero.greet("Bo"), hero.double(4), hero.health, hero.nickname, hero.has_method("greet")]


func listen(hero):
	hero.wounded.connect(func(damage): secret = damage)


func twice(callable):
	return callable.call(callable.call(1))
