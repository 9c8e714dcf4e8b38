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


func ask_the_class():
	const Hero = preload("res://tests/pythonscript/samples/hero.py")
	var shrine = load("res://tests/pythonscript/samples/shrine.py")
	return [Hero.double(4), shrine.title("of", "bats")]


func wait_for(hero):
	secret = await hero.wounded
	return "over"


func total(numbers: Array[int]):
	return numbers.reduce(func(sum, number): return sum + number)


func describe(callable):
	return str(callable.call())
